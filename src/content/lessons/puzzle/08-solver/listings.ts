// #region total
let total = 0;
total += Math.abs(0 - 2); // 0 + 2 → 2
total += Math.abs(2 - 1); // 2 + 1 → 3
// #endregion

export { total };
