export function show(): void {
  // en: Draw every cell of game.grid, in its colour.
  // zh: 按各自的颜色，画出 game.grid 的每个格子。
}
