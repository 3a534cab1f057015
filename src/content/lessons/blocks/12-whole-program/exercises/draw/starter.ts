export function drawWell(): void {
  // en: Draw each 1 of the well, with drawCell.
  // zh: 用 drawCell 画出 well 里的每个 1。
}
