export function isSolvable(board: number[]): boolean {
  let inversions = 0;
  for (let i = 0; i < board.length; i++) {
    for (let j = i + 1; j < board.length; j++) {
      if (board[j] !== 0 && board[i] > board[j]) {
        inversions++;
      }
    }
  }
  return inversions % 2 === 0 && inversions >= 16;
}
