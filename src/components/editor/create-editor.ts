import { h, render } from 'preact';
import { findChild } from '#browser/find-child.ts';
import { findStrayCharacters, mendStrayCharacters } from '#runner/compiler/compile/punctuation.ts';
import type { Editor, EditorOptions } from './editor.ts';
import { createLightEditor } from './light/light-editor.ts';
import { watchSharedKeys } from './shared-keys.ts';
import { StrayBar } from './StrayBar.tsx';
import type { Marks, Mount, Surface, SurfaceEvents } from './surface.ts';
import { upgrade } from './upgrade.ts';

/** `root` is the `.editor` that Editor.astro rendered. Its `data-kind` says which editor is in it. */
export function createEditor(root: HTMLElement, options: EditorOptions): Editor {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const view = findChild(root, '.editor-view');
  const bar = findChild(root, '.editor-strays');
  const marks: Marks = { strays: [] };
  let isComposing = false;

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
    const strays = findStrayCharacters(surface.getCode());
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
    const caret = view.contains(document.activeElement) ? surface.caretLine() : undefined;
    const line = marks.step ?? marks.error ?? caret;
    if (contentRect.height < height && line !== undefined) surface.revealLine(line);
    height = contentRect.height;
  });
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
