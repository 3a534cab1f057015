import { PASS_KINDS } from '#storage/live/marking.ts';
import { nameKey } from '#storage/live/names.ts';
import type { Presence } from '#storage/live/replies.ts';
import { markOf, passKindOf, type Answer } from './answer.ts';
import type { HandedGame, HandIn } from './hand-in.ts';

/** One row of the table. */
export interface Pupil {
  /** No other row has it. In a live class it is the pupil's id. */
  key: string;
  /** From the class list. */
  number?: string;
  presence?: Presence;
  name: string;
  /** The name, with a number if another row has that name too. */
  label: string;
  /** The newest first, by their own clocks. */
  saves: HandIn[];
}

const BEST_FIRST: string[] = [...PASS_KINDS, 'unchecked', 'lapsed', 'tried'];

/** Parts files of one name into sets that have a common past. */
function byCommonPast(namesakes: HandIn[]): HandIn[][] {
  let sets: HandIn[][] = [];
  const lastWith = new Map<string, HandIn>();
  for (const handIn of namesakes) {
    const kin = new Set([handIn, ...handIn.moments.map((moment) => lastWith.get(moment))]);
    for (const moment of handIn.moments) lastWith.set(moment, handIn);
    sets.push([handIn]);
    const related = sets.filter((saves) => saves.some((save) => kin.has(save)));
    sets = sets
      .filter((saves) => !related.includes(saves, 1))
      .map((saves) => (saves === related[0] ? related.flat() : saves));
  }
  return sets;
}

/** Files share a row if they have one name and a common past, or if that name is in `joined`. */
export function pupilsIn(handIns: HandIn[], joined: ReadonlySet<string>): Pupil[] {
  const byName = new Map<string, HandIn[]>();
  for (const handIn of handIns) {
    const key = nameKey(handIn.name);
    byName.set(key, [...(byName.get(key) ?? []), handIn]);
  }
  const pupils = [...byName].flatMap(([key, files]) => {
    const sets = files.length === 1 || joined.has(key) ? [files] : byCommonPast(files);
    return sets.map((saves, index): Pupil => {
      const { name } = files[0];
      return {
        key: `${key} ${index}`,
        name,
        label: sets.length > 1 ? `${name} (${index + 1})` : name,
        saves: saves.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0)),
      };
    });
  });
  // Chinese names go by pinyin, and “Pupil 2” comes before “Pupil 10”.
  const { compare } = new Intl.Collator('zh', { numeric: true });
  return pupils.sort((a, b) => compare(a.name, b.name));
}

/** The save that did best, so that a wrong clock or a wiped PC costs no pass. */
export function bestSave({ saves }: Pupil, exerciseId: string): HandIn | undefined {
  if (saves.length === 1) return saves[0];
  function rank({ answers }: HandIn): number {
    const answer = answers.get(exerciseId);
    return BEST_FIRST.indexOf(passKindOf(answer) ?? markOf(answer));
  }
  return saves
    .filter(({ answers }) => answers.has(exerciseId))
    .sort((a, b) => rank(a) - rank(b))[0];
}

export function answerOf(pupil: Pupil, exerciseId: string): Answer | undefined {
  return bestSave(pupil, exerciseId)?.answers.get(exerciseId);
}

/** Each game once, from the newest save that has it. */
export function gamesOf({ saves }: Pupil): HandedGame[] {
  const all = saves.flatMap(({ games }) => games);
  return all.filter((game) => all.find(({ id }) => id === game.id) === game);
}

export function passedCount(pupil: Pupil, among: { id: string }[]): number {
  return among.filter(({ id }) => markOf(answerOf(pupil, id)).startsWith('passed')).length;
}
