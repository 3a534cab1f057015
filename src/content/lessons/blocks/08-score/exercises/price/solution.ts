export function price(stickers: number): number {
  if (stickers === 10) return 8;
  if (stickers >= 5) return stickers;
  return stickers * 2;
}
