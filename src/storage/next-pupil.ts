import { readSetting, writeSetting } from './settings.ts';
import { onOutsideWrite } from './store.ts';

/** How often this PC had been cleared, when this page last looked. */
let known: string | undefined;

export function announceNextPupil(): void {
  known = String((Number(readSetting('clearings')) || 0) + 1);
  writeSetting('clearings', known);
}

/**
 * Reloads this page when another tab clears the PC. Its verdicts, open answers and undo history
 * are the last pupil's, though none of them is stored.
 */
export function reloadForNextPupil(beforeReload?: () => void): () => void {
  known = readSetting('clearings');
  return onOutsideWrite(() => {
    const clearings = readSetting('clearings');
    if (clearings === known) return;
    known = clearings;
    beforeReload?.();
    location.reload();
  });
}
