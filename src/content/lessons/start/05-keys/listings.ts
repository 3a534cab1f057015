import { keyDown } from '#kit/take-away/kit.ts';

export function tests(x: number): unknown[] {
  // #region key
  if (keyDown('ArrowRight')) {
    x += 3;
  }
  // #endregion
  // #region not
  const isRaining = true;
  const isDry = !isRaining; // false
  // #endregion
  // #region stop
  if (keyDown('ArrowLeft') && x > 0) {
    x -= 6;
  }
  // #endregion
  return [x, isDry];
}
