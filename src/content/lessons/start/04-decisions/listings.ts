import { text } from '#kit/take-away/kit.ts';

export function tests(
  x: number,
  lives: number,
  speedX: number,
  ballX: number,
): number[] {
  // #region if
  if (x > 480) {
    x = 0;
  }
  // #endregion
  // #region else
  if (lives === 0) {
    text('Game over', 20, 20); // zh: '游戏结束'
  } else {
    text('Play on', 20, 20); // zh: '继续加油'
  }
  // #endregion
  // #region bounce
  if (ballX > 480) {
    speedX = -speedX;
  }
  // #endregion
  return [x, speedX];
}
