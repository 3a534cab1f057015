import { aBoolean, defineExercise } from '#authoring/exercise.ts';
import { isHit } from '#games/aeroplane/rules/is-hit.ts';
import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';
import type { Plane } from '#games/aeroplane/types.ts';
import { randomIndex, type Random } from '#games/engine/random.ts';
import { cardsPicture } from '../pictures.ts';
import { hasBegun, situation } from '../situation.ts';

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

const plane = (player: number, position: number): Plane => ({ player, position });
const squareOf = ({ player, position }: Plane): number => toAbsolute(player, position);

/** Two planes that are on the same square, or nearly. */
function nearMiss(random: Random): [Plane, Plane] {
  const attacker = plane(randomIndex(random, 4), randomIndex(random, 56));
  const player = randomIndex(random, 4);
  const level = (attacker.position + 13 * (4 + attacker.player - player)) % 52;
  return [attacker, plane(player, level + [0, 0, 1, -1][randomIndex(random, 4)])];
}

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
  generate: nearMiss,
  drawGiven: (...planes) =>
    cardsPicture(
      planes.map(({ player, position }) => ({ player, detail: `position ${position}` })),
    ),
  signs: [
    {
      id: 'compares-positions',
      when: (yours, _expected, attacker, other) =>
        yours && attacker.position === other.position && squareOf(attacker) !== squareOf(other),
      seen: {
        en: 'These planes have the same position, but each counts from its own start. Compare their ring squares.',
        zh: '这两架飞机的位置相同，可它们是从各自的起点数的。要比较的是格号。',
      },
    },
    {
      id: 'misses',
      when: (yours) => !yours,
      seen: {
        en: 'These two are on one ring square, though their positions differ. Pass each through `toAbsolute`, and remember that 0 is a square too.',
        zh: '这两架飞机位置不同，却在同一个格子上。先用 `toAbsolute` 把它们都换成格号，别忘了 0 号格也是格子。',
      },
    },
    {
      id: 'own-plane',
      when: (_yours, _expected, attacker, other) => attacker.player === other.player,
      seen: {
        en: 'That is the attacker’s own team-mate. Planes of one player share a square in peace.',
        zh: '那是自己人。同一位玩家的飞机可以停在同一格，互不伤害。',
      },
    },
    {
      id: 'both-off-ring',
      when: (_yours, _expected, attacker, other) =>
        squareOf(attacker) === -1 && squareOf(other) === -1,
      seen: {
        en: 'Both planes are off the ring, so `toAbsolute` gives −1 twice. That is not a shared square.',
        zh: '两架飞机都不在环道上，`toAbsolute` 两次都给出 −1。这可不算同一格。',
      },
    },
  ],
});
