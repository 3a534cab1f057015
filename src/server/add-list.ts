import { MAX_PUPILS } from '#common/class-limits.ts';
import { nameKey, type Listed } from '#storage/live/names.ts';
import { REFUSALS } from './refusal.ts';
import { newPupil, type Pupil } from './school.ts';

/**
 * A class's pupils, in the order of a list. Those who were there keep their PIN and their work, and
 * follow at the end if the list lacks them. A list of newcomers alone goes after them.
 * A name alone matches only when nobody else has it.
 */
export function withList(pupils: Pupil[], list: Listed[]): Pupil[] {
  const unmatched = new Set(pupils);
  function take(fits: Pupil[]): Pupil | undefined {
    unmatched.delete(fits[0]);
    return fits[0];
  }
  const keys = new Map([...pupils, ...list].map((each) => [each, nameKey(each.name)]));
  const namesakes = <Each extends Listed>(among: Each[], row: Listed): Each[] =>
    among.filter((other) => keys.get(other) === keys.get(row));

  const exact = list.map((row) =>
    take(namesakes([...unmatched], row).filter(({ number }) => number === row.number)),
  );
  const listed = list.map((row, at) => {
    const isUnique = namesakes(list, row).length === 1 && namesakes(pupils, row).length === 1;
    const unnumbered = namesakes(pupils, row).filter(({ number }) => !number || !row.number);
    const known = exact[at] ?? (isUnique ? take(unnumbered) : undefined);
    return known ? { ...known, name: row.name, number: row.number || known.number } : newPupil(row);
  });
  if (listed.length + unmatched.size > MAX_PUPILS) throw REFUSALS.tooManyPupils();
  const areAllNew = unmatched.size === pupils.length;
  return areAllNew ? [...pupils, ...listed] : [...listed, ...unmatched];
}
