import { text } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { laySnake } from '#games/snake/body.ts';
import { BOARD } from '#games/snake/draw-board.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import { practiceGame } from '../shared/practice.ts';
import { drawSquare } from '../shared/squares.ts';
import { oddOrEven } from './solution.ts';

const LENGTH = 9;

/** One stripe is light and the other dark, so they differ in more than hue. */
const STRIPES = { odd: 50, even: 250 };

function drawAnswers(answerFor: typeof oddOrEven): Shape[] {
  return Array.from({ length: LENGTH }, (_, index) => {
    const answer = answerFor(index + 1);
    const box = { x: 9 + index * 44.5, y: BOARD.height + 8, width: 39, height: 39 };
    const under = { x: box.x + box.width / 2, y: box.y + 53 };
    return [...drawSquare(box, index + 1, STRIPES[answer]), text(answer, under, { size: 15 })];
  }).flat();
}

export const game = practiceGame({
  rules: { oddOrEven },
  pace: 'slow',
  opening: () => ({
    grid: laySnake(ROWS, COLS, { row: 8, col: 13 }, Array(LENGTH - 1).fill('left')),
    direction: 'right',
  }),
  hueOf: (value, rules) => STRIPES[rules.oddOrEven(value)],
  panel: { height: 74, draw: (_state, rules) => drawAnswers(rules.oddOrEven) },
});
