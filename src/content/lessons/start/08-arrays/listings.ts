export function listListing(): void {
  // #region list
  const scores: number[] = [8, 5, 9];
  console.log(scores[0]); // 8
  scores[1] = 6;
  scores.push(7);
  console.log(scores.length); // 4
  // #endregion
}

export function sameListing(): void {
  // #region same
  const a = [1, 2];
  const same = a;
  const copy = [...a];
  a.push(3);
  console.log(same); // [1, 2, 3]
  console.log(copy); // [1, 2]
  // #endregion
}

export function gridListing(): void {
  // #region grid
  const bricks = [
    [1, 1, 1],
    [1, 0, 1],
  ];
  console.log(bricks[1][2]); // 1
  bricks[1][2] = 0;
  // #endregion
}
