import type { Answers } from '#authoring/exercise.ts';
import { clamp } from '#common/clamp.ts';
import type { Move } from '#games/aeroplane/types.ts';
import { pick, randomIndex, type Random } from '#games/engine/random.ts';
import { keepPlaying } from '../situation.ts';
import { GAMES, winsOf, type Strategy } from './tournament.ts';

const byGain = (end: 'min' | 'max'): string => `const chooseMove = (moves) => {
  const gains = moves.map((move) => move.to - move.from);
  return gains.indexOf(Math.${end}(...gains));
};`;

/** A take-off, or a move from anywhere: back from a blockade, or on with a jump and a flight. */
function anyMove(random: Random): Move {
  if (random() < 0.15) return { from: -2, to: -1, captures: 0 };
  const from = randomIndex(random, 56) - 1;
  const to = clamp(from + randomIndex(random, 28) - 5, -1, 55);
  const captures = pick(random, [0, 0, 0, 0, 1, 1, 2, 3]);
  // A plane that lands on a blockade goes down with it.
  return { from, to: captures > 1 && random() < 0.5 ? -2 : to, captures };
}

/** Plays games that the tournament does not, until its wins are three deviations above luck. */
function beatsLuck(strategy: Strategy): boolean {
  let wins = 0;
  for (let games = 20; games <= 2000; games += 20) {
    wins += winsOf(strategy, 20, GAMES + games);
    if (wins > games / 4 + 3 * Math.sqrt((games * 3) / 16)) return true;
  }
  return false;
}

export const answers: Answers = {
  right: [
    byGain('max'),
    `function chooseMove(moves: Move[]): number {
  for (let i = 0; i < moves.length; i++) if (moves[i].from === -2) return i;
  const jump = moves.findIndex((move) => move.to - move.from > 6);
  return jump === -1 ? 0 : jump;
}`,
  ],
  wrong: [
    { mistake: 'one-past-the-end', code: 'const chooseMove = (moves) => moves.length;' },
    { mistake: 'not-an-index', code: 'const chooseMove = (moves) => moves[0].to;' },
    { mistake: 'shortest', code: byGain('min') },
    { mistake: 'always-last', code: 'const chooseMove = (moves) => moves.length - 1;' },
    {
      mistake: 'gives-score',
      code: 'const chooseMove = (moves) => Math.max(...moves.map((move) => move.to - move.from));',
    },
    {
      mistake: 'too-few-wins',
      code: 'const chooseMove = (moves) => Math.floor(Math.random() * moves.length);',
    },
  ],
  script: keepPlaying(3),
  anyInput: (random) => [Array.from({ length: 1 + randomIndex(random, 4) }, () => anyMove(random))],
  isAlsoRight: (answer) => beatsLuck((moves) => Number(answer(moves))),
};
