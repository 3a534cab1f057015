export function drawPlanes(): void {
  // en: Draw all four planes of all four players.
  // zh: 画出四方的飞机，每方四架。
}
