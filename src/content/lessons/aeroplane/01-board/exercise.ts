import { defineExercise, oneOf } from '#authoring/exercise.ts';
import { range } from '#authoring/inputs.ts';
import { shifted } from '#games/aeroplane/coordinates/screen.ts';
import { zoneOf } from '#games/aeroplane/rules/zone-of.ts';
import { drawTag } from '../pictures.ts';
import { situation } from '../situation.ts';
import { mistakes, signs } from './mistakes.ts';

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
  everyInput: () => range(-2, 55).map((position): [number] => [position]),
  mistakes,
  signs,
});
