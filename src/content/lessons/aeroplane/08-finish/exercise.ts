import { aWholeNumber, defineExercise } from '#authoring/exercise.ts';
import { drawDie } from '#games/aeroplane/output/panel.ts';
import { advance } from '#games/aeroplane/rules/advance.ts';
import { randomIndex } from '#games/engine/random.ts';
import { hasBegun, RED_AND_CYAN, situation } from '../situation.ts';
import { landingPicture } from './lane.ts';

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
  generate: (random): [number, number] => [
    54 - Math.floor(56 * random() ** 3),
    1 + randomIndex(random, 6),
  ],
  drawGiven(position, roll) {
    const { height, shapes } = landingPicture(position);
    return { width: 170, height, shapes: [...shapes, ...drawDie(roll, { x: 149, y: 52 }, 32)] };
  },
  drawResult: landingPicture,
  mistakes: [
    {
      id: 'stops-at-finish',
      like: (position, roll) => Math.min(55, position + roll),
      message: {
        en: 'Any big roll gets home this way. The finish needs an exact roll, and spare pips walk back.',
        zh: '这样只要点数够大就能到终点。终点要求点数正好，多出来的要往回走。',
      },
    },
    {
      id: 'stays-put',
      like: (position, roll) => (position + roll > 55 ? position : position + roll),
      message: {
        en: 'Some games make you stay put, but this plane goes up to 55 and then back by the spare pips.',
        zh: '有的棋点数太大就原地不动，飞行棋却是先走到 55，再按多出的点数往回退。',
      },
    },
    {
      id: 'back-from-start',
      like: (position, roll) => (position + roll > 55 ? 55 - roll : position + roll),
      message: {
        en: 'The whole roll is being walked back. Only the spare pips do that: those left over at 55.',
        zh: '整个点数都拿去往回走了。只有走到 55 以后剩下的点数才往回走。',
      },
    },
  ],
  signs: [
    {
      id: 'overshoots',
      when: (yours) => yours > 55,
      seen: {
        en: 'The plane has flown past the finish. There is nothing after 55, so the spare pips must walk back.',
        zh: '飞机冲过终点了。55 后面没有格子，多出来的点数要往回走。',
      },
    },
    {
      id: 'always-bounces',
      when: (_yours, _expected, position, roll) => position + roll <= 55,
      seen: {
        en: 'This roll does not go past 55, so the plane simply moves forward.',
        zh: '这一步没有超过 55，飞机只管往前走就行。',
      },
    },
  ],
});
