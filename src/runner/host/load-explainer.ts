/** Most first Runs have no error or fault to explain, so they do not wait for the words. */
export const loadExplainer = (): Promise<typeof import('../compiler/explain/explainer.ts')> =>
  import('../compiler/explain/explainer.ts');
