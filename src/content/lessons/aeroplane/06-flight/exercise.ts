import { aWholeNumber, defineExercise, listOf } from '#authoring/exercise.ts';
import { everyPair, range } from '#authoring/inputs.ts';
import { afterLanding } from '#games/aeroplane/rules/after-landing.ts';
import { hasBegun, RED_AND_CYAN, situation } from '../situation.ts';
import { mistakes, signs } from './mistakes.ts';

const game = situation({
  seats: RED_AND_CYAN,
  planes: [[14, 3, 52, 52], [], [52, 15]],
  numbering: 0,
  beats: [
    {
      roll: 3,
      plane: 0,
      cue: {
        en: 'Red will roll 3. Land plane 1 on 17, where the dashed line starts.',
        zh: '红方会掷出 3。让 1 号机落在 17，那是虚线的起点。',
      },
    },
    {
      roll: 2,
      plane: 1,
      cue: {
        en: 'Now play Cyan’s plane 2. Two red planes sit under its dashed line.',
        zh: '现在走青方的 2 号机。它的虚线下面停着两架红方飞机。',
      },
    },
    {
      roll: 2,
      plane: 1,
      cue: {
        en: 'Land Red’s plane 2 on 5, a square of its own colour.',
        zh: '让红方的 2 号机落在 5，那是它自己颜色的格子。',
      },
    },
  ],
});

export const exercise = defineExercise({
  solution: afterLanding,
  returns: listOf(aWholeNumber),
  scenario: { game, isOver: hasBegun },
  hue: 'red',
  cases: [
    { about: { en: 'Another player’s colour', zh: '别人颜色的格子' }, args: [6, 0] },
    { about: { en: 'Your own colour', zh: '自己颜色的格子' }, args: [5, 0] },
    { about: { en: 'The dashed flight', zh: '沿虚线飞行' }, args: [17, 0] },
    { about: { en: 'One plane under the line', zh: '虚线下有一架飞机' }, args: [17, 1] },
    { about: { en: 'Two planes under the line', zh: '虚线下有两架飞机' }, args: [17, 2] },
    { about: { en: 'Three planes under the line', zh: '虚线下有三架飞机' }, args: [17, 3] },
    { about: { en: 'A jump on to the flight', zh: '先跳再飞' }, args: [13, 0] },
    { about: { en: 'A jump on to a blocked flight', zh: '跳过去却飞不了' }, args: [13, 2] },
    {
      about: { en: 'The last jump, with blockers elsewhere', zh: '最后一跳，别处有叠子' },
      args: [45, 2],
    },
    { about: { en: 'The turn into the lane', zh: '拐进返航线的路口' }, args: [49, 0] },
    { about: { en: 'In the home lane', zh: '在返航线上' }, args: [53, 0] },
  ],
  // A blockade can bounce a plane back as far as its pad.
  everyInput: () => everyPair(range(-1, 55), range(0, 4)),
  mistakes,
  signs,
});
