import type { Mistake, Sign } from '#authoring/exercise.ts';

type Rule = (player: number, position: number) => number;

/** The rule for a ring that runs from position `first` to `last`, and begins again at `lap`. */
const onRing =
  (first: number, last: number, lap = 52): Rule =>
  (player, position) =>
    position < first || position > last ? -1 : (13 * player + position) % lap;

export const mistakes: Mistake<Parameters<Rule>, number>[] = [
  {
    id: 'position-only',
    like: (_player, position) => position,
    message: {
      en: 'The position comes back unchanged, which is right only for Red on the ring. Each player starts 13 squares after the one before: add `13 * player`.',
      zh: '位置被原样返回了，这只对环道上的红方才对。每位玩家的起点都比前一位多 13 格：要加上 `13 * player`。',
    },
  },
  {
    id: 'no-start',
    like: (_player, position) => onRing(0, 49)(0, position),
    message: {
      en: 'Everyone is flying from Red’s start. Each player starts 13 squares after the one before: add `13 * player`.',
      zh: '大家都从红方的起点出发了。每位玩家的起点都比前一位多 13 格：要加上 `13 * player`。',
    },
  },
  ...[onRing(0, 49, Infinity), onRing(-2, 55, Infinity)].map((like) => ({
    id: 'no-wrap',
    like,
    message: {
      en: 'The squares run on past 51, where the ring begins again at 0. Take `% 52` of the whole sum, with brackets round it.',
      zh: '格号一直数到了 51 以后，可环道到 51 号就回到 0 号。先用括号把整个和括起来，再 `% 52`。',
    },
  })),
  ...[onRing(0, 49, 49), onRing(0, 49, 50), onRing(0, 49, 51)].map((like) => ({
    id: 'wrong-lap',
    like,
    message: {
      en: 'The count goes back to 0 too soon. Squares 0 to 51 are 52 squares, so a lap is `% 52`.',
      zh: '格号太早回到 0 了。0 到 51 号一共是 52 格，所以一圈要用 `% 52`。',
    },
  })),
  ...[onRing(-2, 55), onRing(0, 55), onRing(-2, 49)].map((like) => ({
    id: 'off-ring',
    like,
    message: {
      en: 'Some planes that are off the ring still get a square. Return −1 when the position is below 0 or above 49: either is enough, which is what `||` means.',
      zh: '有些飞机不在环道上，却也得到了格号。位置小于 0 或者大于 49，都要返回 −1；“或者”写作 `||`。',
    },
  })),
  ...[onRing(1, 49), onRing(0, 48), onRing(1, 48)].map((like) => ({
    id: 'ends-left-out',
    like,
    message: {
      en: 'An end of the ring is left out. Positions 0 and 49 are both on it, and only those beyond them are off it.',
      zh: '环道的端点被漏掉了。位置 0 和 49 都还在环道上，超出它们才算离开环道。',
    },
  })),
];

export const signs: Sign<Parameters<Rule>, number>[] = [
  {
    id: 'has-no-square',
    when: (_yours, expected) => expected === -1,
    seen: {
      en: 'This plane is not on the ring, so it has no ring square. The answer is −1 for any position below 0 or above 49.',
      zh: '这架飞机不在环道上，也就没有格号。位置小于 0 或大于 49 时，答案都是 −1。',
    },
  },
  {
    id: 'has-a-square',
    when: (yours) => yours === -1,
    seen: {
      en: 'This plane is on the ring, like any from position 0 to 49, so it has a square.',
      zh: '位置 0 到 49 都在环道上，这架飞机也是，所以它有格号。',
    },
  },
  {
    id: 'past-51',
    when: (yours) => yours > 51,
    seen: {
      en: 'There is no such square. After 51, the ring begins again at 0.',
      zh: '没有这个格子。过了 51 号，环道又从 0 号数起。',
    },
  },
  {
    id: 'wrong-square',
    when: () => true,
    seen: {
      en: 'A position counts from the player’s own start. Players 0 to 3 start on squares 0, 13, 26 and 39.',
      zh: '位置是从玩家自己的起点数的。0 到 3 号玩家的起点依次是 0、13、26、39 号格。',
    },
  },
];
