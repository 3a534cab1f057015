import { h, render } from 'preact';
import { findChild } from '#browser/find-child.ts';
import { findStrayCharacters, mendStrayCharacters } from '#runner/compiler/compile/punctuation.ts';
import type { Editor, EditorOptions } from './editor.ts';
import { createLightEditor } from './light/light-editor.ts';
import { linesToWorkOn } from './lines-to-work-on.ts';
import { watchSharedKeys } from './shared-keys.ts';
import { StrayBar } from './StrayBar.tsx';
import type { Marks, Mount, Surface, SurfaceEvents } from './surface.ts';
import { isTooLong } from './too-long.ts';
import { upgrade } from './upgrade.ts';

/** `root` is the `.editor` of an `EditorMarkup`. Its `data-kind` says which editor is in it. */
export function createEditor(root: HTMLElement, options: EditorOptions): Editor {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const view = findChild(root, '.editor-view');
  const bar = findChild(root, '.editor-strays');
  const marks: Marks = { strays: [] };
  let isComposing = false;
  let hasCaret = view.contains(document.activeElement);

  const events: SurfaceEvents = {
    onChange() {
      options.onChange(surface.getCode());
      showStrays();
    },
    onComposing(composing) {
      isComposing = composing;
      showStrays();
    },
    onTypeErrors: options.onTypeErrors,
  };
  const light = createLightEditor(root, events);
  let surface: Surface = light;

  function showStrays(): void {
    if (isComposing) return;
    const code = surface.getCode();
    const strays = isTooLong(code) ? [] : findStrayCharacters(code);
    marks.strays = strays.map(({ from, to }) => ({ start: from, end: to }));
    surface.showMarks(marks);
    render(h(StrayBar, { strays, language: options.language, onMend }), bar);
  }

  function onMend(): void {
    surface.focus();
    surface.replace(mendStrayCharacters(surface.getCode()));
    options.onMended?.();
  }

  function swap(mount: Mount): void {
    surface = mount(view, light.handover(), events);
    surface.showMarks(marks);
    light.dispose();
    light.remove();
    root.dataset.kind = 'monaco';
  }

  // A verdict, the stepper or a phone's keyboard takes room from the code just when a line matters.
  let height = 0;
  const shrinking = new ResizeObserver(([{ contentRect }]) => {
    const hasShrunk = contentRect.height > 0 && contentRect.height < height;
    // A hidden editor, as on another slide, could not scroll to its mark.
    const hasAppeared = height === 0 && marks.step !== undefined;
    height = contentRect.height;
    if (!hasShrunk && !hasAppeared) return;
    const line = marks.step ?? marks.error ?? (hasCaret ? surface.caretLine() : undefined);
    for (const each of line ? [line] : linesToWorkOn(surface.getCode())) surface.revealLine(each);
  });
  view.addEventListener('focusin', () => (hasCaret = true), { signal });
  shrinking.observe(view);

  root.dataset.kind = 'light';
  showStrays();
  watchSharedKeys(root, () => options.onRun(), signal);
  void upgrade({ options, signal, swap, isComposing: () => isComposing });

  return {
    getCode: () => surface.getCode(),
    load(code) {
      if (code === surface.getCode()) return;
      surface.load(code);
      hasCaret = view.contains(document.activeElement);
      showStrays();
    },
    replace: (code) => surface.replace(code),
    markLine(kind, line) {
      marks[kind] = line;
      // The marks catch up when the composition ends.
      if (isComposing) return;
      surface.showMarks(marks);
      if (line !== undefined) surface.revealLine(line);
    },
    focus: () => surface.focus(),
    dispose() {
      lifetime.abort();
      shrinking.disconnect();
      surface.dispose();
      render(null, bar);
    },
  };
}
