export function hasSix(dice: number[]): boolean {
  for (let i = 0; i < dice.length; i++) {
    if (dice[i] === 6) return true;
  }
  return false;
}
