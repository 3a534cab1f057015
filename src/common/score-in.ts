/** The best score that a game's memory holds, if it holds one. */
export function scoreIn(memory: string | undefined): number | undefined {
  return /^[1-9]\d{0,6}$/.test(memory?.trim() ?? '') ? Number(memory) : undefined;
}
