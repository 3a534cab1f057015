import type { Answers } from '#authoring/exercise.ts';
import { keepPlaying } from '../situation.ts';

const byGain = (end: 'min' | 'max'): string => `const chooseMove = (moves) => {
  const gains = moves.map((move) => move.to - move.from);
  return gains.indexOf(Math.${end}(...gains));
};`;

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
    { mistake: 'worse-than-luck', code: byGain('min') },
    {
      mistake: 'only-luck',
      code: 'const chooseMove = (moves) => Math.floor(Math.random() * moves.length);',
    },
  ],
  script: keepPlaying(3),
};
