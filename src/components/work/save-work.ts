import { download } from '#browser/download.ts';
import { isLargerThan, MAX_WORK_FILE_BYTES } from '#common/limits.ts';
import { noteSavedToFile } from '#storage/store.ts';
import { workFileName, workFileText } from '#storage/work-file.ts';
import { gatherWork, readName } from '#storage/work.ts';

/** This PC's work as a file's text. Old runs are left out if the file would be too large to load. */
export function currentWorkText(): { text: string; fits: boolean } {
  const work = gatherWork();
  const whole = workFileText(work, new Date());
  if (!isLargerThan(whole, MAX_WORK_FILE_BYTES)) return { text: whole, fits: true };
  for (const record of Object.values(work.lessons)) record.history = [];
  const text = workFileText(work, new Date());
  return { text, fits: !isLargerThan(text, MAX_WORK_FILE_BYTES) };
}

export function saveWorkFile(): { fileName: string; fits: boolean } {
  const { text, fits } = currentWorkText();
  const fileName = workFileName(readName(), new Date());
  download(fileName, text, 'application/json');
  noteSavedToFile();
  return { fileName, fits };
}
