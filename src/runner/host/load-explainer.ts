/** Most first Runs have no fault to explain, so they do not wait for the words. */
export const loadExplainer = (): Promise<typeof import('../compiler/explain/explain-fault.ts')> =>
  import('../compiler/explain/explain-fault.ts');
