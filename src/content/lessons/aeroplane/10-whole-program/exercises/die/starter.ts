export function rollDie(): void {
  // en: Roll. Then choose, or else pass the turn on.
  // zh: 掷骰子。有飞机能走就等着选，否则轮到下一方。
}
