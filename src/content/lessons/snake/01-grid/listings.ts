// #region rows
export const grid = [
  [0, 0, 0, 0],
  [3, 2, 1, 0],
];
// en: Row 1, column 2 holds the head.
// zh: 第 1 行第 2 列是蛇头。
export const head = grid[1][2];
// #endregion

// #region loop
// en: i is 0, then 1, then 2.
// zh: i 依次是 0、1、2。
for (let i = 0; i < 3; i++) {
  grid[0][3 - i] = 9;
}
// en: Row 0 is now [0, 9, 9, 9].
// zh: 第 0 行变成了 [0, 9, 9, 9]。
// #endregion
