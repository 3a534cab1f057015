import { aWholeNumber, defineExercise, listOf } from '#authoring/exercise.ts';
import { afterLanding } from '#games/aeroplane/rules/after-landing.ts';
import { randomIndex } from '#games/engine/random.ts';
import { hasBegun, RED_AND_CYAN, situation } from '../situation.ts';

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
  generate: (random): [number, number] => [randomIndex(random, 56), randomIndex(random, 5)],
  signs: [
    {
      id: 'no-jump',
      when: (yours, _expected, position) => position === 5 && String(yours) === '5',
      seen: {
        en: 'This square is the plane’s own colour, so it should jump 4 further. Look at `position % 4`.',
        zh: '这一格是飞机自己的颜色，应该再往前跳 4 格。看看 `position % 4` 是几。',
      },
    },
    {
      id: 'landing-left-out',
      when: (yours, _expected, position) => yours[0] !== position,
      seen: {
        en: 'The array must begin with `position` itself, since a plane can be shot down there too.',
        zh: '数组的第一项必须是 `position` 本身，因为在那一格上也可能击落别人。',
      },
    },
    {
      id: 'jumps-in-lane',
      when: (yours, _expected, position) => position >= 49 && yours.length > 1,
      seen: {
        en: '49 and 53 also leave a remainder of 1, but there are no jumps from 49 on.',
        zh: '49 和 53 除以 4 也余 1，可是从 49 起就不能再跳了。',
      },
    },
    {
      id: 'jump-tested-first',
      when: (yours, _expected, position) => position === 17 && yours[1] === 21,
      seen: {
        en: '17 is being treated as an ordinary jump. It is your colour too, so test for it first.',
        zh: '17 被当成了普通的跳格。它也是你的颜色，所以要先判断它。',
      },
    },
    {
      id: 'flies-through',
      when: (yours, _expected, _position, blockers) => blockers >= 2 && yours.includes(29),
      seen: {
        en: 'The plane flew through a stack. With two or more blockers it stays on 17.',
        zh: '飞机从叠子上飞过去了。`blockers` 是 2 或更多时，它要停在 17。',
      },
    },
    {
      id: 'no-flight',
      when: (yours, _expected, position, blockers) =>
        position === 17 && blockers === 0 && yours.length < 3,
      seen: {
        en: 'With nothing in the way, a plane that lands on 17 flies to 29 and then takes its jump.',
        zh: '没有东西挡着时，落在 17 的飞机要先飞到 29，再跳一次。',
      },
    },
    {
      id: 'one-blocks',
      when: (yours, _expected, position, blockers) =>
        position === 17 && blockers === 1 && yours.length === 1,
      seen: {
        en: 'One plane alone does not block the flight. It takes two.',
        zh: '一架飞机挡不住飞行线，至少要两架。',
      },
    },
  ],
});
