import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Figure } from '#authoring/figure.ts';
import { say, type Language } from '#common/words.ts';
import { Prose } from '#components/site/Prose.tsx';
import type { Picture } from '#games/engine/scene.ts';
import { paintSvg } from '#render/svg.ts';
import { FigureControls } from './FigureControls.tsx';
import { glide, springy } from './glide.ts';

const GLIDE_MS = 320;

interface Props {
  figure: Figure<unknown>;
  language: Language;
  /** A figure that moves by itself waits while it is off screen. */
  inSight: boolean;
}

/** The picture to draw now, on its way to `target`. */
function useGlide(target: Picture, instant: boolean): Picture {
  const shown = useRef(target);
  const [between, setBetween] = useState<{ target: Picture; picture: Picture }>();
  const still =
    instant ||
    shown.current === target ||
    !target.shapes.some(({ id }) => id) ||
    matchMedia('(prefers-reduced-motion: reduce)').matches;
  const from = useMemo(() => (still ? undefined : shown.current), [target]);

  useEffect(() => {
    if (!from) return undefined;
    const began = performance.now();
    let request = requestAnimationFrame(function frame() {
      const time = Math.min(1, (performance.now() - began) / GLIDE_MS);
      setBetween({ target, picture: glide(from, target, springy(time)) });
      if (time < 1) request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [target]);

  if (!from) return (shown.current = target);
  return (shown.current = between?.target === target ? between.picture : glide(from, target, 0));
}

export function LiveFigure({ figure, language, inSight }: Props): JSX.Element {
  const [{ state, dragged }, setCurrent] = useState({ state: figure.start, dragged: false });
  const go = (next: unknown): void => setCurrent({ state: next, dragged: false });
  const view = useMemo(() => figure.view(state), [state]);
  const picture = useGlide(view, dragged);
  const { width, height, after, spots, controls } = view;

  useEffect(() => {
    if (!after || !inSight) return undefined;
    const timer = setTimeout(() => go(after.next()), after.ms);
    return () => clearTimeout(timer);
  }, [view, inSight]);

  function drag(event: PointerEvent): void {
    if (!view.drag || !event.buttons || event.target instanceof HTMLButtonElement) return;
    const frame = event.currentTarget as HTMLElement;
    frame.setPointerCapture(event.pointerId);
    const box = frame.getBoundingClientRect();
    const scale = width / box.width;
    const point = { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
    setCurrent({ state: view.drag(point), dragged: true });
  }

  const percent = (length: number, whole: number): string => `${(length / whole) * 100}%`;
  return (
    <>
      <div
        class="figure-picture"
        style={`--aspect: ${width / height}`}
        data-draggable={view.drag && ''}
        onPointerDown={drag}
        onPointerMove={drag}
      >
        <div dangerouslySetInnerHTML={{ __html: paintSvg(picture, language) }} />
        {spots?.map((spot) => (
          <button
            type="button"
            class="figure-spot needs-scripts"
            aria-label={say(spot.label, language)}
            style={{
              left: percent(spot.x, width),
              top: percent(spot.y, height),
              width: percent(spot.width, width),
              height: percent(spot.height, height),
            }}
            onClick={() => go(spot.next())}
          />
        ))}
      </div>
      {controls && <FigureControls controls={controls} language={language} go={go} />}
      <figcaption aria-live={after ? 'off' : 'polite'}>
        <Prose text={view.caption} language={language} />
      </figcaption>
    </>
  );
}
