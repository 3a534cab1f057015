// en: typed is text, such as '85'. Return that
// en: score plus 5.
// zh: typed 是 '85' 这样的文字。返回这个分数加 5 的
// zh: 结果。
export function withBonus(typed: string): number {
  const score = 0;
  return score + 5;
}
