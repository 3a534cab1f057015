import type { Mistake, Sign } from '#authoring/exercise.ts';
import { resetPlayers } from '#games/aeroplane/rules/reset-players.ts';
import type { Player } from '#games/aeroplane/types.ts';

/** The rule with every plane put at `position`, and the old pips kept or reset. */
const startingAt =
  (position: number, pips: 'kept' | 'reset') =>
  (players: Player[]): Player[] =>
    resetPlayers(players).map((player, p) => ({
      ...player,
      pips: pips === 'kept' ? players[p].pips : 0,
      planes: player.planes.map(() => position),
    }));

export const mistakes: Mistake<[players: Player[]], Player[]>[] = [
  ...[startingAt(55, 'kept'), startingAt(55, 'reset')].map((like) => ({
    id: 'begins-finished',
    like,
    message: {
      en: 'Every plane begins at 55, the finish. A new game starts with all of them in the hangar.',
      zh: '每架飞机一开局就在 55，也就是终点。新的一局，所有飞机都该在机库里。',
    },
  })),
  {
    id: 'pips-kept',
    like: startingAt(-2, 'kept'),
    message: {
      en: 'All is clean but `pips`, which every player keeps from the last game. The reset must run once for each player, so it belongs inside the loop.',
      zh: '别的都干净了，只有 `pips` 还留着上一局的数。每位玩家都要清零一次，所以这一行得写在循环里面。',
    },
  },
];

export const signs: Sign<[players: Player[]], Player[]>[] = [
  {
    id: 'not-four',
    when: (yours) => yours.length !== 4,
    seen: {
      en: 'There should be exactly four records, for players 0 to 3.',
      zh: '记录应该正好四条，对应 0 到 3 号玩家。',
    },
  },
  {
    id: 'not-four-planes',
    when: (yours) => yours.some(({ planes }) => planes.length !== 4),
    seen: {
      en: 'Each player should have exactly four planes.',
      zh: '每位玩家应该正好有四架飞机。',
    },
  },
  {
    id: 'not-in-hangar',
    when: (yours) => yours.some(({ planes }) => planes.some((position) => position !== -2)),
    seen: {
      en: 'Not every plane is in the hangar, which is position −2. Position −1 is the pad, and 0 is already on the ring.',
      zh: '有飞机不在机库里。机库的位置是 −2，−1 是起飞点，0 已经在环道上了。',
    },
  },
  {
    id: 'wrong-start',
    when: (yours) => yours.some(({ start }, p) => start !== 13 * p),
    seen: {
      en: 'Players 0 to 3 should start on squares 0, 13, 26 and 39.',
      zh: '0 到 3 号玩家的起点应该依次是 0、13、26、39。',
    },
  },
  {
    id: 'counter-left',
    when: (yours) =>
      yours.some(({ streak, kills, losses, pips }) => streak || kills || losses || pips),
    seen: {
      en: 'Not every counter is 0. In a new game, `streak`, `kills`, `losses` and `pips` are 0 for all four players.',
      zh: '还有计数器不是 0。新的一局里，四位玩家的 `streak`、`kills`、`losses` 和 `pips` 都应该是 0。',
    },
  },
];
