// en: Put the lines in order, so that it lists all
// en: four starts.
// zh: 把代码行排好顺序，列出全部四个起点。
export function listStarts(): number[] {
  const starts: number[] = [];
  let start = 0;
  for (let p = 0; p < 4; p++) {
    start += 13;
  }
  starts.push(start);
  return starts;
}
