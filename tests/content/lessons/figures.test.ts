import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import type { Figure, FigureView } from '#authoring/figure.ts';
import { selectedLessons } from '#build/catalogue.ts';
import { sameValue } from '#common/values.ts';
import { loadFigures, loadPrediction } from '#components/figures/registry.ts';
import { pictureSchema } from '#runner/protocol/scene-schema.ts';

const MOST_STATES = 60;

function nextStates({
  controls = [],
  spots = [],
  drag,
  after,
  width,
  height,
}: FigureView<unknown>) {
  const corners = [-0.2, 0.5, 1.2].map((part) => ({ x: width * part, y: height * part }));
  return [
    ...controls.flatMap((control) => {
      if (control.kind === 'button') return control.disabled ? [] : [control.next()];
      if (control.kind === 'choice') return control.options.map((_, index) => control.set(index));
      return [control.set(control.min), control.set(control.max)];
    }),
    ...spots.map((spot) => spot.next()),
    ...(drag ? corners.map(drag) : []),
    ...(after ? [after.next()] : []),
  ];
}

describe.for(selectedLessons.map((lesson) => [lesson.id, lesson] as const))('%s', ([, lesson]) => {
  test('its figures can be poked, and draw soundly however they are', async () => {
    const exported = Object.values(await loadFigures(lesson.folder)) as Figure<unknown>[];
    const figures = exported.filter((figure) => typeof figure.view === 'function');
    expect(figures.length).toBeGreaterThan(0);
    for (const figure of figures) {
      const states = [figure.start];
      const pictures = new Set<string>();
      for (let index = 0; index < Math.min(states.length, MOST_STATES); index++) {
        const view = figure.view(states[index]);
        const drawn = JSON.stringify([view.shapes, view.caption]);
        expect(v.is(pictureSchema, view), JSON.stringify(states[index])).toBe(true);
        expect(drawn).not.toMatch(/\bNaN\b|\[object Object\]/);
        if (!pictures.has(drawn)) states.push(...nextStates(view));
        pictures.add(drawn);
      }
      expect(pictures.size, figure.view(figure.start).caption.en).toBeGreaterThan(1);
    }
  });

  test('exactly one choice answers its prediction', async () => {
    const { answer, choices } = await loadPrediction(lesson.folder);
    expect(choices.length).toBeGreaterThan(1);
    expect(choices.filter((choice) => sameValue(choice, answer()))).toHaveLength(1);
  });
});
