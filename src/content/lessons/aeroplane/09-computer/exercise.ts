import {
  aWholeNumber,
  defineExercise,
  type Finding,
  type PropertyTools,
} from '#authoring/exercise.ts';
import { chooseMove } from '#games/aeroplane/rules/choose-move.ts';
import type { Move } from '#games/aeroplane/types.ts';
import { hasBegun } from '../situation.ts';
import { winChart } from './chart.ts';
import { game } from './scenario.ts';
import { GAMES, PASS_MARK, winsGame } from './tournament.ts';

const move = (from: number, to: number, captures = 0): Move => ({ from, to, captures });

/** Very slow code plays fewer games, so that its verdict still comes soon. */
const MOST_STEPS = 50_000_000;
const FEWEST_GAMES = 40;

const WORSE = {
  id: 'worse-than-luck',
  message: {
    en: 'That is well below pure luck, so it may be picking the worst move. Keep the move whose score is higher.',
    zh: '这比纯靠运气还差得多，多半是挑了最差的走法。要留下分数更高的那一步。',
  },
};
const LUCK = {
  id: 'only-luck',
  message: {
    en: 'That is little better than luck. Score each move by how far it goes, and reward a take-off.',
    zh: '这和碰运气差不多。给每种走法打分：走得越远分越高，起飞再加分。',
  },
};

function playTournament({ call, steps }: PropertyTools<[Move[]], number>): Finding {
  let [games, wins] = [0, 0];
  while (games < GAMES && (games < FEWEST_GAMES || steps() < MOST_STEPS)) {
    if (winsGame(call, games++)) wins++;
  }
  const percent = (100 * wins) / games;
  const passed = percent >= PASS_MARK;
  const mistake = passed ? undefined : percent < 18 ? WORSE : LUCK;
  const tally = {
    en: `Your player won ${wins} of ${games} games, or ${Math.floor(percent)}%.`,
    zh: `你的电脑玩家在 ${games} 局里赢了 ${wins} 局，胜率 ${Math.floor(percent)}%。`,
  };
  const picture = winChart([{ name: { en: 'Your player', zh: '你的电脑玩家' }, percent }]);
  return {
    passed,
    sign: mistake?.id,
    message: mistake
      ? { en: `${tally.en} ${mistake.message.en}`, zh: tally.zh + mistake.message.zh }
      : tally,
    panels: [{ label: { en: 'Games won', zh: '胜率' }, picture, text: tally }],
  };
}

export const exercise = defineExercise({
  solution: chooseMove,
  returns: aWholeNumber,
  scenario: { game, isOver: hasBegun },
  hue: 'red',
  cases: [
    { about: { en: 'Only one move', zh: '只有一种走法' }, args: [[move(20, 23)]] },
    {
      about: { en: 'Any of three moves', zh: '三种走法，任选其一' },
      args: [[move(2, 8), move(10, 16, 1), move(-2, -1)]],
    },
    {
      about: { en: 'Only moves that go back', zh: '每种走法都要后退' },
      args: [[move(54, 50), move(53, 51)]],
    },
  ],
  accepts: (yours, _expected, moves) => moves[yours] !== undefined,
  properties: [
    {
      about: {
        en: `Wins ${PASS_MARK}% of its games against three random players`,
        zh: `对三位随机玩家的胜率达到 ${PASS_MARK}%`,
      },
      check: playTournament,
    },
  ],
  mistakes: [
    {
      id: 'one-past-the-end',
      like: (moves) => moves.length,
      message: {
        en: 'Indexes start at 0, so the last move is `moves.length - 1`.',
        zh: '下标从 0 开始，所以最后一种走法是 `moves.length - 1`。',
      },
    },
  ],
  signs: [
    {
      id: 'not-an-index',
      when: () => true,
      seen: {
        en: 'That is not the index of any move in the array. Return the move’s place, counting from 0, and not its score or its square.',
        zh: '数组里没有这个下标。要返回的是那种走法排第几（从 0 数起），不是它的分数或位置。',
      },
    },
  ],
});
