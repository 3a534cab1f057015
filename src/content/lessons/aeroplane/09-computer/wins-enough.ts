import type { Finding, Property } from '#authoring/exercise.ts';
import { asCode } from '#common/values.ts';
import type { Words } from '#common/words.ts';
import type { Move } from '#games/aeroplane/types.ts';
import { winChart } from './chart.ts';
import { NO_SUCH_MOVE } from './mistakes.ts';
import { GAMES, winsGame } from './tournament.ts';

/** Very slow code plays fewer games, so that its verdict still comes soon. */
const MOST_STEPS = 50_000_000;
const FEWEST_GAMES = 40;

/** Luck wins 25% of games, and hardly ever as few as this. */
const BELOW_LUCK = 18;

const worse = (mark: number): Words & { sign: string } => ({
  sign: 'worse-than-luck',
  en: `That is well below the 25% that luck alone wins, and it takes ${mark}% to pass.`,
  zh: `这比纯靠运气的 25% 还低不少，而过关要 ${mark}%。`,
});
const tooFew = (mark: number): Words & { sign: string } => ({
  sign: 'too-few-wins',
  en: `Luck alone wins about 25%, and it takes ${mark}% to pass.`,
  zh: `纯靠运气大约能赢 25%，过关要 ${mark}%。`,
});

function tallied(wins: number, games: number, mark: number): Finding {
  const percent = (100 * wins) / games;
  const tally = {
    en: `Your player won ${wins} of ${games} games, or ${Math.floor(percent)}%.`,
    zh: `你的电脑玩家在 ${games} 局里赢了 ${wins} 局，胜率 ${Math.floor(percent)}%。`,
  };
  const picture = winChart([{ name: { en: 'Your player', zh: '你的电脑玩家' }, percent }], mark);
  const panels = [{ label: { en: 'Games won', zh: '胜率' }, picture, text: tally }];
  if (percent >= mark) return { passed: true, message: tally, panels };
  const { sign, en, zh } = (percent < BELOW_LUCK ? worse : tooFew)(mark);
  return { passed: false, sign, message: { en: `${tally.en} ${en}`, zh: tally.zh + zh }, panels };
}

function noSuchMove(moves: Move[], index: number): Finding {
  const panels = [
    { label: { en: 'Given', zh: '传入的参数' }, text: `moves = ${asCode(moves)}` },
    { label: { en: 'Yours', zh: '你的结果' }, text: String(index) },
  ];
  return { passed: false, sign: NO_SUCH_MOVE.id, message: NO_SUCH_MOVE.seen, panels };
}

export const winsAtLeast = (mark: number): Property<[Move[]], number> => ({
  about: {
    en: `Wins ${mark}% of its games against three random players`,
    zh: `对三位随机玩家的胜率达到 ${mark}%`,
  },
  check({ call, steps }) {
    let stray: Finding | undefined;
    const choose = (moves: Move[]): number => {
      const index = call(moves);
      if (!moves[index]) stray ??= noSuchMove(moves, index);
      return index;
    };
    let [games, wins] = [0, 0];
    while (!stray && games < GAMES && (games < FEWEST_GAMES || steps() < MOST_STEPS)) {
      if (winsGame(choose, games++)) wins++;
    }
    return stray ?? tallied(wins, games, mark);
  },
});
