/** The kinds of problem that each entry helps with. The first that fits is taken. */
const HELPS_WITH: [entry: string, kinds: RegExp][] = [
  ['comparison', /compar|-in-condition|-operator/],
  ['logic', /always-true|never-true/],
  ['else', /^else/],
  ['if', /condition|semicolon$/],
  ['while', /endless-loop/],
  ['for-of', /for-in|not-a-list/],
  ['for', /^for-|count|too-far/],
  ['return', /return|habit-result/],
  ['constant', /const/],
  ['scope', /scope|outside|carried|nested/],
  ['index', /index|out-of-range|empty-array/],
  ['length', /length/],
  ['fill', /shared-rows/],
  ['object', /object|fields/],
  ['string', /string|unquoted/],
  ['nothing', /undefined/],
  ['number', /number/],
  ['call', /argument|call|a-function|method/],
  ['function', /function/],
  ['assignment', /assign|no-effect/],
  ['variable', /name|declared|too-early|reserved/],
  ['block', /brace|bracket/],
  ['comment', /comment|slash/],
  ['random', /random/],
];

export function entryForProblem(kind: string): string {
  return HELPS_WITH.find(([, kinds]) => kinds.test(kind))?.[0] ?? 'bug';
}
