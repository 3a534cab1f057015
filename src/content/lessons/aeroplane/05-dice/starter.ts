export function nextPlayer(
  player: number,
  roll: number,
): number {
  // en: A 6 rolls again. Anything else moves on a seat.
  // zh: 掷出 6 再掷一次，其他点数轮到下一位。
  return player;
}
