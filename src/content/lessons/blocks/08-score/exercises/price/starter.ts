// en: Put the lines in order. Five or more
// en: stickers cost 1 each, but ten cost only 8.
// en: Fewer cost 2 each.
// zh: 把代码行排好顺序。贴纸每张 2 元，满五张每张 1
// zh: 元，正好十张只要 8 元。
export function price(stickers: number): number {
  if (stickers >= 5) return stickers;
  if (stickers === 10) return 8;
  return stickers * 2;
}
