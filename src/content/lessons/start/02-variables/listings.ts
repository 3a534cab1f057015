import { circle } from '#kit/take-away/kit.ts';

export function declareListing(): void {
  // #region declare
  let size = 40;
  circle(140, 180, size, 'tomato');
  // #endregion
}

export function assignListing(): void {
  // #region assign
  let score = 10;
  score = score + 5;
  const lives = 3;
  // #endregion
}

export function sumsListing(): void {
  // #region sums
  console.log(2 + 3 * 4); // 14
  console.log((2 + 3) * 4); // 20
  console.log(20 / 4 - 1); // 4
  // #endregion
}
