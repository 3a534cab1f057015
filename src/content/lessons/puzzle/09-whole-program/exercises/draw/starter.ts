export function drawBoard(): void {
  // en: Draw every tile but 0, with drawTile.
  // zh: 用 drawTile 画出除 0 以外的每个方块。
}
