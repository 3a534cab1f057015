// en: It misses a six in one place. Find the slip.
// zh: 有一个位置上的 6，它总是漏掉。找出错在哪里。
export function hasSix(dice: number[]): boolean {
  for (let i = 1; i < dice.length; i++) {
    if (dice[i] === 6) return true;
  }
  return false;
}
