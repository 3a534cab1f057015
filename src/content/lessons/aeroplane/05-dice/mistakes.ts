import type { Mistake, Sign } from '#authoring/exercise.ts';

export const mistakes: Mistake<[player: number, roll: number], number>[] = [
  {
    id: 'never-passes',
    like: (player) => player,
    message: {
      en: 'The same player rolls for ever. Unless the roll is a 6, the turn moves on one seat.',
      zh: '永远是同一个人在掷。只要不是 6，就该轮到下一位。',
    },
  },
  {
    id: 'no-extra-roll',
    like: (player) => (player + 1) % 4,
    message: {
      en: 'The turn goes round nicely, but a 6 should earn another roll.',
      zh: '轮流的顺序对了，不过掷出 6 应该再掷一次。',
    },
  },
  {
    id: 'three-seats',
    like: (player, roll) => (roll === 6 ? player : (player + 1) % 3),
    message: {
      en: 'The turn is never passed to Green, as if there were three seats. `% 3` gives only 0, 1 or 2; four seats need `% 4`.',
      zh: '骰子永远传不到绿方手里，好像只有三个座位。`% 3` 只会得到 0、1、2，四个座位要用 `% 4`。',
    },
  },
  {
    id: 'fifth-seat',
    like: (player, roll) => (roll === 6 ? player : player + 1),
    message: {
      en: 'Green passes the turn to a player 4. After 3 comes 0: use `(player + 1) % 4`, brackets and all.',
      zh: '绿方把骰子传给了 4 号玩家。3 之后应该是 0：用 `(player + 1) % 4`，括号不能少。',
    },
  },
  {
    id: 'moves-by-roll',
    like: (player, roll) => (roll === 6 ? player : (player + roll) % 4),
    message: {
      en: 'The turn moves on as many seats as the roll. It should move on just one.',
      zh: '掷出几点，就往后跳了几位。其实只该轮到下一位。',
    },
  },
];

export const signs: Sign<[player: number, roll: number], number>[] = [
  {
    id: 'nobody',
    when: (yours) => yours < 0 || yours > 3,
    seen: {
      en: 'There is no such player. They are numbered 0 to 3, and after 3 comes 0.',
      zh: '没有这位玩家。编号只有 0 到 3，3 之后是 0。',
    },
  },
  {
    id: 'rolled-six',
    when: (_yours, _expected, _player, roll) => roll === 6,
    seen: {
      en: 'This roll is a 6, so the same player should roll again.',
      zh: '这次掷出了 6，应该还是这位玩家掷。',
    },
  },
  {
    id: 'next-seat',
    when: (_yours, _expected, _player, roll) => roll !== 6,
    seen: {
      en: 'This roll is not a 6, so the turn should move on one seat.',
      zh: '这次掷出的不是 6，应该轮到下一位。',
    },
  },
];
