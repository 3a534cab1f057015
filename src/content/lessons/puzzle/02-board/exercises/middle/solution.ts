export function middleTile(board: number[]): number {
  return board[4];
}
