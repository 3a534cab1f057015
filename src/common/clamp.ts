/** The value, held between two bounds. If the bounds cross, `lowest` wins. */
export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}
