export function withBonus(typed: string): number {
  const score = Number(typed);
  return score + 5;
}
