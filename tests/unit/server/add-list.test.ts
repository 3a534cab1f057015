import { expect, it } from 'vitest';
import { withList } from '#server/add-list.ts';
import { newPupil } from '#server/school.ts';
import { labelsOf } from '#storage/live/names.ts';

function row(text: string) {
  const [number, name] = text.split(':');
  return { number, name };
}

// Each pupil is 'number:name'. Those who were there have the PINs A and B.
it.each([
  ['the same list in another order', ['1:Ann', '2:Bo'], ['2:Bo', '1:Ann'], ['2:Bo B', '1:Ann A']],
  ['a list that lacks someone', ['1:Ann'], ['2:Bo'], ['1:Ann A', '2:Bo']],
  ['a number for one who had joined', [':liming'], ['7:Li Ming'], ['7:Li Ming A']],
  ['a list without the numbers', ['7:Ann'], [':Ann'], ['7:Ann A']],
  ['numbered namesakes', ['1:Wei', '2:Wei'], ['2:Wei', '1:Wei'], ['2:Wei B', '1:Wei A']],
  ['one more namesake', [':Wei'], [':Wei', ':Wei'], [':Wei A', ':Wei']],
  ['a namesake with another number', ['1:Wei'], ['2:Wei'], ['1:Wei A', '2:Wei']],
  ['two who could be the one', [':Wei'], ['1:Wei', '2:Wei'], [':Wei A', '1:Wei', '2:Wei']],
  ['one who could be either', ['1:Wei', '2:Wei'], [':Wei'], ['1:Wei A', '2:Wei B', ':Wei']],
])('keeps each PIN with its pupil, given %s', (_, had, list, expected) => {
  const before = had.map((text, at) => ({ ...newPupil(row(text)), pin: 'AB'[at] }));
  const after = withList(before, list.map(row));
  expect(after.map(({ number, name, pin = '' }) => `${number}:${name} ${pin}`.trim())).toEqual(
    expected,
  );
  for (const { id, pin } of before) expect(after.find((each) => each.id === id)?.pin).toBe(pin);
  expect(new Set(labelsOf(after)).size).toBe(after.length);
});
