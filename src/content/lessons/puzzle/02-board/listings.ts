// #region divide
const exact = 14 / 4; // 3.5
const each = Math.floor(14 / 4); // 3
const spare = 14 % 4; // 2
// #endregion

// #region object
const cell = { row: 1, col: 2 };
const across = cell.col; // 2
// #endregion

export { exact, each, spare, across };
