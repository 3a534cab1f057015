import { MAX_RUNS } from '#common/limits.ts';
import { withSpare, type DraftRecord } from './draft-record.ts';
import type { ExerciseRecord } from './exercise-record.ts';

type Mergeable = DraftRecord & { passedCode?: string };

export interface Merged<Kept> {
  record: Kept;
  /** The file's draft was not put in the editor, and nothing shows it to be the older one. */
  undecided: boolean;
}

function hasRun(record: Mergeable, code: string | undefined): boolean {
  return record.passedCode === code || record.history.some((run) => run.code === code);
}

/**
 * School clocks are often wrong, so a time alone proves nothing. `later` must also have run the
 * other's draft, and then moved on from it.
 */
function follows(later: Mergeable, earlier: Mergeable): boolean {
  if (earlier.draft === undefined) return true;
  return (
    later.draft !== undefined &&
    later.editedAt >= earlier.editedAt &&
    hasRun(later, earlier.draft) &&
    !hasRun(earlier, later.draft)
  );
}

/**
 * Joins two records of the same code. Both drafts, and both passing answers, survive. `join` gives
 * the other fields, from the record whose draft is in use and the one whose draft is not.
 */
export function mergeDrafts<Kept extends Mergeable>(
  here: Kept,
  file: Kept,
  join: (first: Kept, second: Kept) => Partial<Kept>,
): Merged<Kept> {
  const same = here.draft === file.draft;
  const fileLeads = same ? file.editedAt > here.editedAt : follows(file, here);
  const [first, second] = fileLeads ? [file, here] : [here, file];
  const runs = first.history.slice(0, MAX_RUNS);
  const older = second.history.filter(({ code }) => !runs.some((run) => run.code === code));

  let record: Kept = {
    ...first,
    ...join(first, second),
    history: [...runs, ...older].slice(0, MAX_RUNS),
    spares: [],
  };
  // A place among the runs would not keep them: later runs push those out.
  const spares = (['draft', 'passedCode'] as const)
    .filter((field) => second[field] !== record[field] && second[field] !== record.draft)
    .map((field) => ({ code: second[field], at: second.editedAt }));
  // The oldest go in first, so they are the ones to fall off the end.
  for (const { code, at } of [...spares, ...here.spares, ...file.spares].reverse()) {
    if (code !== undefined) record = withSpare(record, { code, at });
  }
  return { record, undecided: !same && !fileLeads && !follows(here, file) };
}

const passedAlone = ({ passedUnaided, sawHint }: ExerciseRecord): boolean =>
  passedUnaided && !sawHint;

export function mergeRecords(here: ExerciseRecord, file: ExerciseRecord): Merged<ExerciseRecord> {
  return mergeDrafts(here, file, (first, second) => ({
    passedCode: first.passedCode ?? second.passedCode,
    puzzleCode: first.puzzleCode ?? second.puzzleCode,
    sawSolution: here.sawSolution || file.sawSolution,
    passedUnaided: here.passedUnaided || file.passedUnaided,
    sawHint: [here, file].some(passedAlone) ? undefined : here.sawHint || file.sawHint,
    puzzleFirst: here.puzzleFirst || file.puzzleFirst,
  }));
}
