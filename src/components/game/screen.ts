import { onLeave } from '#browser/define-element.ts';
import type { Language } from '#common/words.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { fit, paintCanvas } from '#render/canvas.ts';

export interface Screen {
  show(picture: Picture): void;
  /** The place in the picture that is under a pointer. */
  pointAt(event: MouseEvent): Point | undefined;
}

/** A canvas that keeps one pixel for each of the display's, and repaints when the theme changes. */
export function createScreen(
  canvas: HTMLCanvasElement,
  language: Language,
  signal: AbortSignal,
  painter = paintCanvas,
): Screen {
  const root = document.documentElement;
  let shown: Picture | undefined;

  function paint(there?: Picture): void {
    if (!shown) return;
    const theme = root.dataset.theme === 'dark' ? 'dark' : 'light';
    painter(canvas, shown, { theme, language }, there);
    if (!there) canvas.parentElement?.setAttribute('data-painted', '');
  }

  function resize(): void {
    const { width, height } = canvas.getBoundingClientRect();
    canvas.width = Math.max(1, Math.round(width * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(height * devicePixelRatio));
    paint();
  }

  // Zooming, or moving to another display, changes the ratio without resizing the element.
  function watchPixelRatio(): void {
    const changed = (): void => {
      resize();
      watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal });
  }

  const sizes = new ResizeObserver(resize);
  sizes.observe(canvas);
  const themes = new MutationObserver(() => paint());
  themes.observe(root, { attributeFilter: ['data-theme'] });
  // A graphics card that is reset hands back an empty canvas.
  canvas.addEventListener('contextrestored', () => paint(), { signal });
  watchPixelRatio();
  onLeave(signal, () => {
    sizes.disconnect();
    themes.disconnect();
  });

  return {
    show(picture) {
      const there = shown;
      shown = picture;
      paint(there);
    },
    pointAt({ clientX, clientY }) {
      if (!shown) return undefined;
      const box = canvas.getBoundingClientRect();
      const { scale, left, top } = fit(shown, box.width, box.height);
      return { x: (clientX - box.left - left) / scale, y: (clientY - box.top - top) / scale };
    },
  };
}
