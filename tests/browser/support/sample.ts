const { THOROUGH, ONLY_LESSON } = process.env;

/**
 * Whether to make a costly check that many others resemble. CI has time for one in `every`. An
 * author's run of one lesson makes them all, and so does `THOROUGH=1`.
 */
export function isSampled(index: number, every: number): boolean {
  return Boolean(THOROUGH ?? ONLY_LESSON) || index % every === 0;
}
