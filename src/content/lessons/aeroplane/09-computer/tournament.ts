import type { Words } from '#common/words.ts';
import { blankPlayers, hasWon, newMatch, playTurn } from '#games/aeroplane/match/match.ts';
import { legalPlans, movesOf } from '#games/aeroplane/match/plan.ts';
import { USUAL_SETTINGS } from '#games/aeroplane/match/settings.ts';
import { RULES } from '#games/aeroplane/rulebook.ts';
import type { Move } from '#games/aeroplane/types.ts';
import { randomIndex, seededRandom } from '#games/engine/random.ts';

export type Strategy = (moves: Move[]) => number;

export const GAMES = 400;
export const PASS_MARK = 35;

/** A player who never picks a real move can hold a blockade for ever, so games have an end. */
const MOST_ROLLS = 5000;

/** Whether a strategy wins this numbered game against three random players. Seats go round. */
export function winsGame(strategy: Strategy, game: number): boolean {
  const random = seededRandom(game);
  const seat = game % 4;
  let match = newMatch(USUAL_SETTINGS, blankPlayers(), RULES);
  while (!hasWon(match.players[match.turn]) && match.rolls < MOST_ROLLS) {
    const roll = 1 + randomIndex(random, 6);
    const plans = legalPlans(match, roll, RULES);
    const isAsked = match.turn === seat && plans.length > 0;
    const index = isAsked ? strategy(movesOf(plans)) : randomIndex(random, plans.length);
    match = playTurn(match, roll, plans[index] ?? null, RULES);
  }
  return hasWon(match.players[seat]);
}

/** How many of the numbered games from `first` on a strategy wins. */
export function winsOf(strategy: Strategy, games = GAMES, first = 0): number {
  let wins = 0;
  for (let game = first; game < first + games; game++) if (winsGame(strategy, game)) wins++;
  return wins;
}

/** Each list of several moves that the model answer is offered in this numbered game. */
export function choicesIn(game: number): Move[][] {
  const choices: Move[][] = [];
  winsGame((moves) => {
    if (moves.length > 1) choices.push(moves);
    return RULES.chooseMove(moves);
  }, game);
  return choices;
}

/** The strategy that takes the best-scoring move, and the first of equals. */
export function byScore(score: (move: Move) => number): Strategy {
  return (moves) => {
    const scores = moves.map(score);
    return scores.indexOf(Math.max(...scores));
  };
}

/** The three that the lesson compares. */
export const STRATEGIES: { name: Words; choose: Strategy }[] = [
  { name: { en: 'Always the first move', zh: '总选第一种走法' }, choose: () => 0 },
  {
    name: { en: 'The longest move', zh: '选走得最远的' },
    choose: byScore(({ from, to }) => to - from),
  },
  {
    name: { en: 'Longest, with both bonuses', zh: '走得远，再加两种奖励' },
    choose: RULES.chooseMove,
  },
];
