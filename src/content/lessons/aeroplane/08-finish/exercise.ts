import { aWholeNumber, defineExercise } from '#authoring/exercise.ts';
import { everyPair, range } from '#authoring/inputs.ts';
import { drawDie } from '#games/aeroplane/output/panel.ts';
import { advance } from '#games/aeroplane/rules/advance.ts';
import { hasBegun, RED_AND_CYAN, situation } from '../situation.ts';
import { landingPicture } from './lane.ts';
import { mistakes, signs } from './mistakes.ts';

const game = situation({
  seats: RED_AND_CYAN,
  planes: [[52, 55, 55, 55], [], [54, 55, 55, 55]],
  numbering: 0,
  beats: [
    {
      roll: 5,
      cue: {
        en: 'Red’s last plane is three squares from home, and will roll 5.',
        zh: '红方最后一架飞机离终点三格，马上会掷出 5。',
      },
    },
    {
      roll: 4,
      cue: { en: 'Cyan needs just 1, and will roll 4.', zh: '青方只差 1 点，却会掷出 4。' },
    },
    {
      roll: 2,
      cue: {
        en: 'Red should now be on 53. A 2 is exactly right.',
        zh: '红方现在应该在 53，掷出 2 就正好。',
      },
    },
  ],
});

export const exercise = defineExercise({
  solution: advance,
  returns: aWholeNumber,
  scenario: { game, isOver: hasBegun },
  hue: 'red',
  cases: [
    { about: { en: 'An ordinary move', zh: '普通的一步' }, args: [20, 3] },
    { about: { en: 'Leaving the pad', zh: '离开起飞点' }, args: [-1, 4] },
    { about: { en: 'Into the home lane', zh: '进入返航线' }, args: [47, 5] },
    { about: { en: 'The exact roll', zh: '点数正好' }, args: [52, 3] },
    { about: { en: 'One pip too many', zh: '多了一点' }, args: [52, 4] },
    { about: { en: 'Two pips too many', zh: '多了两点' }, args: [52, 5] },
    { about: { en: 'The longest bounce', zh: '退得最远的一次' }, args: [54, 6] },
  ],
  everyInput: () => everyPair(range(-1, 54), range(1, 6)),
  drawGiven(position, roll) {
    const { height, shapes } = landingPicture(position);
    return { width: 170, height, shapes: [...shapes, ...drawDie(roll, { x: 149, y: 52 }, 32)] };
  },
  drawResult: landingPicture,
  mistakes,
  signs,
});
