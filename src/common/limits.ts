/** The most code that runs, or goes in a link: for an exercise, and for a whole program. */
export const MAX_CODE_BYTES = 64 * 1024;
export const MAX_PROGRAM_BYTES = 256 * 1024;
export const MAX_GAMES = 100;
/** Loop turns and function calls that one call of the reader's function may take. */
export const STEP_LIMIT = 5_000_000;
export const MAX_WORK_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_FILES_AT_ONCE = 500;
export const MAX_NAME_LENGTH = 60;
/** Exercises, games, rules, memories and set-aside texts in one work file. */
export const MAX_ENTRIES = 1000;
/** For each exercise or game. */
export const MAX_RUNS = 8;
export const MAX_SPARES = 20;

/** Whether the text takes more than `bytes` in UTF-8. */
export function isLargerThan(text: string, bytes: number): boolean {
  return text.length > bytes || new TextEncoder().encode(text).length > bytes;
}

export function describeSize(bytes: number): string {
  const [unit, size] = bytes >= 1024 * 1024 ? ['MB', 1024 * 1024] : ['kB', 1024];
  // Rounded up, so that a file just past a limit never seems to be within it.
  return `${Math.ceil((bytes / size) * 10) / 10} ${unit}`;
}
