import { readText, writeText } from './store.ts';
import { gatherWork, isEmpty, readName, writeName, type Work } from './work.ts';

/** Set while the name was typed over work that was already here, which may be someone else's. */
const UNCLAIMED = 'unclaimed';

/** Why a file must not load without a question. */
export type Doubt = 'whose-work' | 'which-name';

export function typeName(name: string): void {
  writeName(name);
  writeText(UNCLAIMED, isEmpty(gatherWork()) ? undefined : 'yes');
}

/** Saving the work under a name, or adding one's file to it, says whose it is. */
export function claimWork(): void {
  writeText(UNCLAIMED, undefined);
}

/** The name of whoever made the work on this PC, if that is known. */
export function ownerName(): string {
  return readText(UNCLAIMED) ? '' : readName();
}

export function doubtAbout(file: Work): Doubt | undefined {
  const here = gatherWork();
  if (!isEmpty(here)) return file.name && file.name === ownerName() ? undefined : 'whose-work';
  return file.name && here.name && file.name !== here.name ? 'which-name' : undefined;
}
