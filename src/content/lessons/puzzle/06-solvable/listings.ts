// #region count
const dice = [6, 2, 6, 3];
let sixes = 0;
for (let i = 0; i < dice.length; i++) {
  if (dice[i] === 6) sixes++;
}
const isEven = sixes % 2 === 0; // true
// #endregion

export { isEven };
