/** A Run that passes has nothing to explain, so it does not wait for the words. */
export const loadExplainer = (): Promise<typeof import('../compiler/explain/explainer.ts')> =>
  import('../compiler/explain/explainer.ts');
