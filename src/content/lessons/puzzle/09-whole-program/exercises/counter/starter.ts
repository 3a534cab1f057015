export function countMove(): void {
  // en: Add 1 to moves, but only if a tile moved.
  // zh: 真的有方块移动了，才给 moves 加 1。
}
