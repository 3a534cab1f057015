export type Rule = (...args: unknown[]) => unknown;

let swapped: Record<string, Rule> = {};

export function setLiveRules(rules: Record<string, Rule>): void {
  swapped = rules;
}

/** The bundler puts this between rule files, so a rule that calls another gets the reader's. */
export function liveRule(name: string, finished: unknown): unknown {
  if (typeof finished !== 'function') return finished;
  return (...args: unknown[]) => (swapped[name] ?? finished)(...args);
}
