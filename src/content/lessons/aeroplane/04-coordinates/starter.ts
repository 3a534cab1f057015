export function toAbsolute(
  player: number,
  position: number,
): number {
  // en: Off the ring, return -1.
  // zh: 不在环道上，就返回 -1。

  // en: On it, count from this player's start.
  // zh: 在环道上，就从这位玩家的起点数起。
  return position;
}
