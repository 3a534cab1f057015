type Explainer = typeof import('../compiler/explain/explainer.ts');
type Linter = typeof import('../compiler/explain/lint/linter.ts');

/** Most Runs have no syntax error or fault to explain, and do not wait for the words. */
export const loadExplainer = (): Promise<Explainer> => import('../compiler/explain/explainer.ts');

/** A page that checks code preloads this, since a first Run usually fails its checks. */
export const loadLinter = (): Promise<Linter> => import('../compiler/explain/lint/linter.ts');
