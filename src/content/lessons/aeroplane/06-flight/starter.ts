export function afterLanding(
  position: number,
  blockers: number,
): number[] {
  if (position === 13) {
    if (blockers >= 2) return [13, 17];
    return [13, 17, 29];
  }
  // en: On 17: fly and jump, unless it is blocked.
  // zh: 落在 17：没被挡住就先飞再跳。

  // en: On your own colour: jump 4.
  // zh: 落在自己的颜色上：跳 4 格。

  return [position];
}
