import { circle } from '#kit/take-away/kit.ts';

export function declareListing(): void {
  // #region declare
  function cloud(x: number, y: number): void {
    circle(x, y, 30, 'white');
    circle(x + 35, y, 22, 'white');
  }

  cloud(100, 60);
  cloud(320, 110);
  // #endregion
}

export function answerListing(): void {
  // #region answer
  function double(n: number): number {
    return n * 2;
  }

  console.log(double(21)); // 42
  // #endregion
}

export function scopeListing(): void {
  // #region scope
  const gap = 30;

  function eyes(x: number): void {
    const left = x - gap;
    const right = x + gap;
    circle(left, 160, 10);
    circle(right, 160, 10);
  }
  // #endregion
}
