import { circle, rect } from '#kit/take-away/kit.ts';

export function countListing(): void {
  // #region count
  for (let i = 0; i < 4; i++) {
    circle(60 + i * 80, 180, 30, 'teal');
  }
  // #endregion
}

export function untilListing(): void {
  // #region until
  let n = 10;
  while (n > 0) {
    console.log(n % 2); // 0, 1, 0, 1
    n -= 3;
  }
  // #endregion
}

export function nestedListing(): void {
  // #region nested
  for (let row = 0; row < 2; row++) {
    for (let col = 0; col < 3; col++) {
      rect(col * 60, row * 20, 58, 18);
    }
  }
  // #endregion
}
