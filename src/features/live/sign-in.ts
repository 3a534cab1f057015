import { forgetLedger, unsent } from '#storage/live/exchange.ts';
import { readMembership, writeMembership } from '#storage/live/membership.ts';
import type { Admission } from '#storage/live/replies.ts';
import { claimWork } from '#storage/owner.ts';
import { clearWork, gatherWork, isEmpty, writeName } from '#storage/work.ts';

/** What becomes of the work that is in this browser when a pupil joins. */
export type Fate = 'keep' | 'clear';

/** Undefined if only the pupil can say. */
export function plainFate({ pupilId }: Admission): Fate | undefined {
  const last = readMembership();
  if (last?.pupilId === pupilId) return 'keep';
  // The last pupil's work can go, once the server has all of it.
  if (last) return unsent() ? undefined : 'clear';
  return isEmpty(gatherWork()) ? 'keep' : undefined;
}

export function signIn(admission: Admission, fate: Fate): void {
  if (fate === 'clear') clearWork();
  if (readMembership()?.pupilId !== admission.pupilId) forgetLedger();
  writeName(admission.name);
  claimWork();
  writeMembership(admission);
}
