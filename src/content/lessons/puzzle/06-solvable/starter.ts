export function isSolvable(board: number[]): boolean {
  let inversions = 0;
  for (let i = 0; i < 9; i++) {
    for (let j = i + 1; j < 9; j++) {
      // en: Are board[i] and board[j] the wrong
      // en: way round? Remember to skip the gap.
      // zh: board[i] 和 board[j] 的顺序反了吗？
      // zh: 记得跳过空位。
    }
  }
  // en: The bug: every deal is let through.
  // zh: 问题在这里：什么开局都放行。
  return true;
}
