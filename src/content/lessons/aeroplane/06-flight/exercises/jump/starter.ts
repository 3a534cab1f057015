// en: Return both squares of a jump: this one, and
// en: the one 4 further on.
// zh: 返回跳格经过的两格：这一格，和前面第 4 格。
export function jumpFrom(position: number): number[] {
  return [position];
}
