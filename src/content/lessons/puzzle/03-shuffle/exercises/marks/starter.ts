// en: Each draw takes a place, unless it is marked
// en: -1. Add the line that marks a place as
// en: taken.
// zh: 每抽一次就取走一个位置，标成 -1 的不能再取。补
// zh: 上做标记的那一行。
export function takePlaces(draws: number[]): number[] {
  const places = [0, 1, 2, 3];
  const deal: number[] = [];
  for (let i = 0; i < draws.length; i++) {
    if (places[draws[i]] !== -1) {
      deal.push(draws[i]);
    }
  }
  return deal;
}
