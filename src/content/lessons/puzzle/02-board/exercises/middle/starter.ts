// en: Return the tile in the middle of the board.
// en: Change the index.
// zh: 返回棋盘正中间的方块。改一改下标。
export function middleTile(board: number[]): number {
  return board[0];
}
