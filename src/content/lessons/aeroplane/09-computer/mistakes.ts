import type { Mistake, Sign } from '#authoring/exercise.ts';
import { chooseMove } from '#games/aeroplane/rules/choose-move.ts';
import type { Move } from '#games/aeroplane/types.ts';
import { byScore } from './tournament.ts';

const gainOf = ({ from, to }: Move): number => to - from;
const longest = byScore(gainOf);

export const NO_SUCH_MOVE = {
  id: 'not-an-index',
  seen: {
    en: 'That is not the index of any move in the array. The answer should be the chosen move’s place, counting from 0.',
    zh: '数组里没有这个下标。答案应该是选中的走法排第几，从 0 数起。',
  },
};

export const mistakes: Mistake<[moves: Move[]], number>[] = [
  {
    id: 'always-first',
    like: () => 0,
    message: {
      en: 'The first move is taken every time, which is no better than luck. Give each move its own score, such as the squares that it gains, and keep the best.',
      zh: '每次选的都是第一种走法，这和碰运气差不多。给每种走法各打一个分，比如它能前进几格，再留下最高的。',
    },
  },
  {
    id: 'always-last',
    like: (moves) => moves.length - 1,
    message: {
      en: 'The last move is taken every time. A move should replace the best so far only when it scores higher, and `bestScore` must then change too.',
      zh: '每次选的都是最后一种走法。只有分数更高，才能换掉目前最好的那一步，这时 `bestScore` 也要跟着更新。',
    },
  },
  {
    id: 'shortest',
    like: byScore((move) => -gainOf(move)),
    message: {
      en: 'The move that gains least is taken every time. The gain is `move.to - move.from`, and the highest score should win.',
      zh: '每次选的都是前进最少的走法。前进的格数是 `move.to - move.from`，要留下分数最高的。',
    },
  },
  {
    id: 'one-past-the-end',
    like: (moves) => moves.length,
    message: {
      en: 'The answer is always one past the last move. Indexes start at 0, so the last is `moves.length - 1`.',
      zh: '答案总是比最后一个下标多 1。下标从 0 开始，所以最后一种走法是 `moves.length - 1`。',
    },
  },
  {
    id: 'gives-score',
    like: (moves) => gainOf(moves[longest(moves)]),
    message: {
      en: 'That is the best move’s score. Return its index: its place in the array, counting from 0.',
      zh: '返回的是最好那一步的分数。要返回它的下标，也就是它在数组里排第几，从 0 数起。',
    },
  },
  ...[longest, chooseMove].map((choose) => ({
    id: 'gives-square',
    like: (moves: Move[]) => moves[choose(moves)].to,
    message: {
      en: 'That is the square where the chosen move ends. Return its index: its place in the array, counting from 0.',
      zh: '返回的是选中的走法会走到哪一格。要返回它的下标，也就是它在数组里排第几，从 0 数起。',
    },
  })),
];

export const signs: Sign<[moves: Move[]], number>[] = [{ ...NO_SUCH_MOVE, when: () => true }];
