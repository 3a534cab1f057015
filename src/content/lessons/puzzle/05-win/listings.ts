// #region compare
const tile: number = 5;
const same = tile === 5; // true
const different = tile !== 5; // false
// #endregion

// #region early
function allSixes(dice: number[]): boolean {
  for (let i = 0; i < dice.length; i++) {
    if (dice[i] !== 6) return false;
  }
  return true;
}
// #endregion

export { same, different, allSixes };
