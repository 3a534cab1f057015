import { expect, test } from 'vitest';
import { pick, seededRandom } from '#games/engine/random.ts';
import { splice } from '#server/splice.ts';
import { emptyRecord } from '#storage/exercise-record.ts';
import { emptyGame } from '#storage/game-record.ts';
import { emptyWork, withChanges, type Changes } from '#storage/live/changes.ts';
import { workFileText } from '#storage/work-file.ts';

// Each is also a key elsewhere in the file, or looks like the file's own layout.
const ODD = [
  'a',
  'a/b',
  'name',
  'draft',
  'games',
  '方块',
  '',
  ',',
  '{\n',
  '\n  }',
  '\n  "a": ',
  '$&',
];

test('a spliced file is the file that would have been written whole', () => {
  const random = seededRandom(7);
  const odd = () => pick(random, ODD);
  const history = () => [{ code: odd(), passed: true, at: 1 }];
  const someChanges = (): Changes =>
    pick<Changes>(random, [
      {
        place: odd(),
        lessons: { [odd()]: { ...emptyRecord(), draft: odd(), history: history() } },
      },
      { lessons: { [odd()]: emptyRecord(), [odd()]: emptyRecord() }, ownRules: {} },
      { games: { [odd()]: { ...emptyGame(odd()), draft: odd() } }, deletedGames: [] },
      { memories: { [odd()]: odd() } },
      { ownRules: { [odd()]: { [odd()]: odd() } } },
      { deletedGames: [odd()] },
      { setAside: [{ key: odd(), text: odd() }] },
    ]);

  let work = withChanges(emptyWork('A'), {});
  let text = workFileText(work, new Date(0));
  let spliced = 0;
  for (let time = 1; time <= 1000; time++) {
    const [changes, name, now] = [someChanges(), odd(), new Date(time)];
    const quick = splice(text, changes, { name, savedAt: now.toISOString() });
    work = { ...withChanges(work, changes), name };
    text = workFileText(work, now);
    expect(quick ?? text).toBe(text);
    if (quick) spliced++;
  }
  expect(spliced).toBeGreaterThan(300);
});
