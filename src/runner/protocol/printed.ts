export const MAX_LOG_LINES = 100;

/** What console.log printed. `dropped` counts the lines past the cap. */
export interface Printed {
  lines: { line: number; text: string }[];
  dropped: number;
}

export const NOTHING_PRINTED: Printed = { lines: [], dropped: 0 };

/** Adds more lines, and lets the oldest go once the cap is reached. */
export function withNewest(before: Printed, more: Printed): Printed {
  if (more.lines.length === 0) return before;
  const lines = [...before.lines, ...more.lines];
  const dropped = before.dropped + more.dropped + Math.max(0, lines.length - MAX_LOG_LINES);
  return { lines: lines.slice(-MAX_LOG_LINES), dropped };
}
