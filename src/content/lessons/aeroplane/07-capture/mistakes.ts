import type { Mistake, Sign } from '#authoring/exercise.ts';
import { isHit } from '#games/aeroplane/rules/is-hit.ts';
import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';
import type { Plane } from '#games/aeroplane/types.ts';

type Rule = typeof isHit;

const squareOf = ({ player, position }: Plane): number => toAbsolute(player, position);

/** A hit is any two planes with the same `measure`, from `lowest` up. */
const same =
  (measure: (plane: Plane) => number, lowest = -Infinity): Rule =>
  (one, two) =>
    measure(one) === measure(two) && measure(one) >= lowest;

const enemiesOnly =
  (rule: Rule): Rule =>
  (one, two) =>
    one.player !== two.player && rule(one, two);

const BY_POSITION = [
  same(({ position }) => position),
  same(({ position }) => toAbsolute(0, position)),
  same(({ position }) => toAbsolute(0, position), 0),
];

export const mistakes: Mistake<Parameters<Rule>, boolean>[] = [
  ...[...BY_POSITION, ...BY_POSITION.map(enemiesOnly)].map((like) => ({
    id: 'compares-positions',
    like,
    message: {
      en: 'Planes collide when their positions are equal, but each player counts from its own start. Compare ring squares: `toAbsolute(other.player, other.position)` gives one of the two.',
      zh: '位置相同就被当成了相撞，可每位玩家都是从自己的起点数的。要比较的是格号：`toAbsolute(other.player, other.position)` 能算出其中一个。',
    },
  })),
  ...[same(squareOf, 0), same(squareOf)].map((like) => ({
    id: 'own-plane',
    like,
    message: {
      en: 'Team-mates shoot each other down. When both planes have the same `player`, the answer is `false`.',
      zh: '自己人也被击落了。两架飞机的 `player` 相同时，要返回 `false`。',
    },
  })),
  {
    id: 'both-off-ring',
    like: enemiesOnly(same(squareOf)),
    message: {
      en: 'Any two enemies that are off the ring count as a hit. `toAbsolute` gives −1 for both, and that is not a shared square.',
      zh: '敌对双方只要都不在环道上，就被当成了相撞。`toAbsolute` 对它们都给出 −1，这可不算同一格。',
    },
  },
  {
    id: 'square-0-left-out',
    like: enemiesOnly(same(squareOf, 1)),
    message: {
      en: 'Only hits on square 0 are missed. 0 is a ring square like any other: it is −1 that means “off the ring”.',
      zh: '只有 0 号格上的相撞被漏掉了。0 号格也是环道上的格子，−1 才表示“不在环道上”。',
    },
  },
];

export const signs: Sign<Parameters<Rule>, boolean>[] = [
  {
    id: 'misses',
    when: (_yours, expected) => expected,
    seen: {
      en: 'These two are enemies on one ring square, though their positions differ. That is a hit.',
      zh: '这两架飞机是敌对双方，位置虽然不同，却在同一个格子上，应该击中。',
    },
  },
  {
    id: 'team-mates',
    when: (_yours, _expected, attacker, other) => attacker.player === other.player,
    seen: {
      en: 'These two are team-mates, which never hit each other.',
      zh: '这两架飞机是自己人，不会互相击落。',
    },
  },
  {
    id: 'off-ring',
    when: (_yours, _expected, ...planes) => planes.map(squareOf).includes(-1),
    seen: {
      en: 'These two are not both on the ring, and that is the only place where planes can meet.',
      zh: '这两架飞机并不都在环道上，而飞机只有在环道上才会相撞。',
    },
  },
  {
    id: 'apart',
    when: (_yours, _expected, attacker, other) => squareOf(attacker) !== squareOf(other),
    seen: {
      en: 'These two are on different ring squares, so there is no hit. Each counts its position from its own start.',
      zh: '这两架飞机不在同一个格子上，撞不到。它们的位置是从各自的起点数的。',
    },
  },
];
