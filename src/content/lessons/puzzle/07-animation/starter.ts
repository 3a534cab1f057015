export function between(
  from: number,
  to: number,
  progress: number,
): number {
  // en: How long is the whole trip? Start at from,
  // en: and go progress of the way along it.
  // zh: 全程有多长？从 from 出发，
  // zh: 按 progress 走完其中的一部分。

  return to;
}
