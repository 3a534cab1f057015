import { aBoolean, defineExercise } from '#authoring/exercise.ts';
import { isHit } from '#games/aeroplane/rules/is-hit.ts';
import { cardsPicture } from '../pictures.ts';
import { hasBegun, situation } from '../situation.ts';
import { edges, plane } from './meetings.ts';
import { mistakes, signs } from './mistakes.ts';

const game = situation({
  seats: ['person', 'person', 'empty', 'empty'],
  planes: [
    [10, 47, 20],
    [1, 18, 16],
  ],
  numbering: 'ring',
  extras: ['counters'],
  beats: [
    {
      roll: 4,
      plane: 0,
      cue: {
        en: 'Red will roll 4. Land plane 1 on the yellow plane.',
        zh: '红方会掷出 4。让 1 号机落到黄方飞机头上。',
      },
    },
    {
      roll: 2,
      plane: 1,
      cue: {
        en: 'Yellow’s plane 2 will reach position 20. A red plane has that position too, but is far away.',
        zh: '黄方 2 号机将走到位置 20。有架红方飞机的位置也是 20，可它离得很远。',
      },
    },
    {
      roll: 3,
      plane: 1,
      cue: {
        en: 'Take Red’s plane 2 into its home lane, where it should hit nothing.',
        zh: '让红方 2 号机进入返航线，它不该撞到任何飞机。',
      },
    },
    {
      roll: 4,
      plane: 2,
      cue: {
        en: 'Land Yellow’s plane 3 on its own team-mate.',
        zh: '让黄方 3 号机落到队友那一格。',
      },
    },
  ],
});

export const exercise = defineExercise({
  solution: isHit,
  returns: aBoolean,
  scenario: { game, isOver: hasBegun },
  hue: 'red',
  cases: [
    {
      about: { en: 'Enemies on one square', zh: '敌对双方在同一格' },
      args: [plane(0, 14), plane(1, 1)],
    },
    { about: { en: 'Next door', zh: '只差一格' }, args: [plane(0, 15), plane(1, 1)] },
    {
      about: { en: 'The same position, far apart', zh: '位置相同，相隔很远' },
      args: [plane(1, 20), plane(0, 20)],
    },
    {
      about: { en: 'Meeting on square 0', zh: '在 0 号格相遇' },
      args: [plane(3, 13), plane(0, 0)],
    },
    { about: { en: 'Team-mates', zh: '自己人' }, args: [plane(2, 8), plane(2, 8)] },
    {
      about: { en: 'One in its lane, one in its hangar', zh: '一架在返航线，一架在机库' },
      args: [plane(0, 50), plane(1, -2)],
    },
    {
      about: { en: 'Each in its own lane', zh: '各在各的返航线' },
      args: [plane(0, 52), plane(2, 52)],
    },
  ],
  edges,
  drawGiven: (...planes) =>
    cardsPicture(
      planes.map(({ player, position }) => ({ player, detail: `position ${position}` })),
    ),
  mistakes,
  signs,
});
