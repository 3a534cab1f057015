import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

export function hooksListing(): void {
  // #region hooks
  let x = 40;
  function update(): void {
    x = x + 2;
  }
  function draw(): void {
    background('ivory');
    circle(x, 180, 20, 'tomato');
  }
  // #endregion
}

export function shortListing(): void {
  // #region short
  let x = 100;
  let speed = -3;
  x += 2; // 102
  x -= 5; // 97
  x += speed; // 94
  // #endregion
}
