import type { Figure, Prediction } from '#authoring/figure.ts';

const files = import.meta.glob<Record<string, unknown>>('/src/content/lessons/*/*/figure.ts');

/** All that a lesson's figure.ts exports. Each lesson's is fetched only when it is wanted. */
export function loadFigures(folder: string): Promise<Record<string, unknown>> {
  const load = files[`/${folder}/figure.ts`];
  if (!load) throw new Error(`${folder} has no figure.ts.`);
  return load();
}

export async function loadFigure(folder: string, name: string): Promise<Figure<unknown>> {
  const figure = (await loadFigures(folder))[name];
  if (!figure) throw new Error(`${folder}/figure.ts does not export "${name}".`);
  return figure as Figure<unknown>;
}

export async function loadPrediction(folder: string): Promise<Prediction<unknown>> {
  const { prediction } = await loadFigures(folder);
  if (!prediction) throw new Error(`${folder}/figure.ts does not export "prediction".`);
  return prediction as Prediction<unknown>;
}
