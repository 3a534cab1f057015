import { defineExercise, oneOf } from '#authoring/exercise.ts';
import { shifted } from '#games/aeroplane/coordinates/screen.ts';
import { zoneOf } from '#games/aeroplane/rules/zone-of.ts';
import { randomIndex } from '#games/engine/random.ts';
import { drawTag } from '../pictures.ts';
import { situation } from '../situation.ts';

const game = situation({
  planes: [
    [-2, -1, 47, 55],
    [49, 10],
    [50, 0],
    [54, -1],
  ],
  numbering: 0,
  beats: [
    {
      roll: 6,
      plane: 0,
      cue: {
        en: 'You are Red. Roll, and take plane 1 out of the hangar.',
        zh: '你是红方。掷骰子，让 1 号机离开机库。',
      },
    },
    {
      roll: 3,
      plane: 2,
      cue: {
        en: 'Roll again, and turn plane 3 into the home lane.',
        zh: '再掷一次，让 3 号机拐进返航线。',
      },
    },
  ],
  overlay: ({ match, step }, chart, rules) =>
    match.players[0].planes.flatMap((position, plane) => {
      if (match.turn === 0 && (step.kind === 'moving' || step.kind === 'choosing')) return [];
      const at = chart.locate({ player: 0, plane, position });
      return drawTag(`${position} ${rules.zoneOf(position)}`, shifted(at, 0, 25));
    }),
});

export const exercise = defineExercise({
  solution: zoneOf,
  returns: oneOf('hangar', 'pad', 'ring', 'lane', 'finish'),
  scenario: { game },
  hue: 'red',
  cases: [
    { about: { en: 'In the hangar', zh: '在机库里' }, args: [-2] },
    { about: { en: 'On the take-off pad', zh: '在起飞点上' }, args: [-1] },
    { about: { en: 'The first ring square', zh: '环道的第一格' }, args: [0] },
    { about: { en: 'The last ring square', zh: '环道的最后一格' }, args: [49] },
    { about: { en: 'The start of the home lane', zh: '返航线的第一格' }, args: [50] },
    { about: { en: 'One square from home', zh: '离终点只差一格' }, args: [54] },
    { about: { en: 'At the finish', zh: '到达终点' }, args: [55] },
  ],
  generate: (random): [number] => [randomIndex(random, 58) - 2],
  signs: [
    {
      id: 'no-pad',
      when: (_yours, expected) => expected === 'pad',
      seen: {
        en: 'Position −1 is the take-off pad. Test for it before the ring, because −1 is also less than 49.',
        zh: '位置 −1 是起飞点。要先判断它，再判断环道，因为 −1 也小于 49。',
      },
    },
    {
      id: 'edge-left-out',
      when: (yours, _expected, position) =>
        (position === 49 && yours === 'lane') || (position === 54 && yours === 'finish'),
      seen: {
        en: 'The last square of a zone has slipped into the next one. `<` leaves the number itself out, and `<=` takes it in.',
        zh: '一个区域的最后一格被算进了下一个区域。`<` 不包括那个数本身，`<=` 才包括。',
      },
    },
    {
      id: 'wide-test-first',
      when: (yours, _expected, position) => position === 0 && yours === 'lane',
      seen: {
        en: 'A ring square is being called `lane`. The first test that fits wins, so ask about 49 before 54.',
        zh: '环道上的格子被当成了 `lane`。哪个条件先成立就返回哪个，所以要先比 49，再比 54。',
      },
    },
    {
      id: 'no-finish',
      when: (_yours, expected) => expected === 'finish',
      seen: {
        en: 'The lane ends at 54. Position 55 is a zone of its own, the finish.',
        zh: '返航线到 54 为止。位置 55 自成一个区域：终点。',
      },
    },
  ],
});
