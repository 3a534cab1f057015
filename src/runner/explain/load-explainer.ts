/** Most first Runs have no fault to explain, so they do not wait for the words. */
export const loadExplainer = (): Promise<typeof import('./explain-fault.ts')> =>
  import('./explain-fault.ts');
