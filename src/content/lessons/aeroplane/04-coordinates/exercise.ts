import { aWholeNumber, defineExercise } from '#authoring/exercise.ts';
import { everyPair, range } from '#authoring/inputs.ts';
import { shifted } from '#games/aeroplane/coordinates/screen.ts';
import { drawPlane } from '#games/aeroplane/output/planes.ts';
import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';
import { circle, polygon, text } from '#games/engine/draw.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { cardsPicture, CHART } from '../pictures.ts';
import { FOUR_PEOPLE, situation } from '../situation.ts';
import { mistakes, signs } from './mistakes.ts';

const game = situation({
  seats: FOUR_PEOPLE,
  planes: [[2], [2], [2], [10]],
  turn: 3,
  numbering: 'ring',
  beats: [
    {
      roll: 5,
      cue: {
        en: 'Green will pass square 51. Roll, and watch what comes next.',
        zh: '绿方马上要走过 51 号格。掷骰子，看看下一格是几号。',
      },
    },
  ],
});

/** The ring in outline, with a plane on this square if there is such a square. */
function squarePicture(square: number, player: number): Picture {
  const small = ({ x, y }: Point): Point => shifted({ x: x / 3, y: y / 3 }, 12, 12);
  const at = CHART.ring[square];
  return {
    width: 152,
    height: 152,
    shapes: [
      polygon(CHART.ring.map(small), { stroke: 'line', lineWidth: 7 }),
      circle(small(CHART.ring[0]), 3, { fill: 'ink' }),
      text(String(square), { x: 76, y: 76 }, { size: 26, bold: true }),
      ...(at ? drawPlane(player, small(at), 0) : []),
    ],
  };
}

export const exercise = defineExercise({
  solution: toAbsolute,
  returns: aWholeNumber,
  scenario: { game },
  hue: 'red',
  cases: [
    { about: { en: 'Red counts as the ring does', zh: '红方的位置就是格号' }, args: [0, 7] },
    { about: { en: 'Yellow’s first square', zh: '黄方的第一格' }, args: [1, 0] },
    { about: { en: 'Cyan, part of the way round', zh: '青方走到半路' }, args: [2, 10] },
    { about: { en: 'Green, just past square 51', zh: '绿方刚走过 51 号格' }, args: [3, 13] },
    { about: { en: 'The last square before the lane', zh: '进返航线前的最后一格' }, args: [1, 49] },
    { about: { en: 'On the pad', zh: '在起飞点上' }, args: [2, -1] },
    { about: { en: 'In the hangar', zh: '在机库里' }, args: [0, -2] },
    { about: { en: 'In the home lane', zh: '在返航线上' }, args: [3, 50] },
  ],
  everyInput: () => everyPair(range(0, 3), range(-2, 55)),
  drawGiven: (player, position) => cardsPicture([{ player, detail: `position ${position}` }]),
  drawResult: (square, _other, player) => squarePicture(square, player),
  mistakes,
  signs,
});
