import { download } from '#browser/download.ts';
import { isLargerThan, MAX_WORK_FILE_BYTES } from '#common/limits.ts';
import { claimWork } from '#storage/owner.ts';
import { noteSavedToFile } from '#storage/store.ts';
import { workFileName, workFileText } from '#storage/work-file.ts';
import { gatherWork, readName } from '#storage/work.ts';
import { escapeSpaces } from '#storage/wrapped-json.ts';

/** This PC's work as a file's text. Old runs are left out if the file would be too large to load. */
export function currentWorkText(write = workFileText): { text: string; fits: boolean } {
  const work = gatherWork();
  const whole = write(work, new Date());
  if (!isLargerThan(whole, MAX_WORK_FILE_BYTES)) return { text: whole, fits: true };
  for (const record of [work.lessons, work.games].flatMap(Object.values)) record.history = [];
  const text = write(work, new Date());
  return { text, fits: !isLargerThan(text, MAX_WORK_FILE_BYTES) };
}

/** The same, in a form that survives being pasted into a message. */
export function currentWorkMessage(): { text: string; fits: boolean } {
  claimWork();
  return currentWorkText((work, now) => escapeSpaces(workFileText(work, now)));
}

export function saveWorkFile(): { fileName: string; fits: boolean } {
  const { text, fits } = currentWorkText();
  const fileName = workFileName(readName(), new Date());
  download(fileName, text, 'application/json');
  noteSavedToFile();
  claimWork();
  return { fileName, fits };
}
