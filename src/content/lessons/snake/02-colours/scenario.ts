import { cellBox } from '#games/engine/draw-grid.ts';
import { circle, inset, rect, text } from '#games/engine/draw.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Direction, Grid } from '#games/engine/types.ts';
import { laySnake } from '#games/snake/body.ts';
import { BOARD, layoutFor } from '#games/snake/draw-board.ts';
import { colourOf, isHue } from '#games/snake/draw-snake.ts';
import { hueOf } from '#games/snake/rules/hue-of.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import { practiceGame } from '../shared/practice.ts';
import { drawSquare } from '../shared/squares.ts';

const run = (direction: Direction, count: number): Direction[] => Array(count).fill(direction);

/** Long enough to go more than once round the colour wheel. */
const BODY = [run('left', 10), run('down', 4), run('right', 16), run('down', 4), run('left', 7)];
const SAMPLES = [1, 2, 3, 12, 24, 35, 36, 37, 40];

function drawEmptyCells(grid: Grid): Shape[] {
  const layout = layoutFor(grid);
  return cellsOf(grid).map((cell) =>
    rect(inset(cellBox(layout, cell), 0.6), { fill: 'grey', opacity: 0.55, radius: 2 }),
  );
}

/** A few segments drawn large, each with the hue that the rule gave it. */
function drawSamples(hueFor: typeof hueOf): Shape[] {
  return SAMPLES.flatMap((value, index) => {
    const hue = hueFor(value);
    const box = { x: 9 + index * 44.5, y: BOARD.height + 8, width: 39, height: 39 };
    const under = { x: box.x + box.width / 2, y: box.y + 53 };
    const label = Math.abs(hue) < 10_000 ? String(Math.round(hue * 10) / 10) : '…';
    const shapes = [...drawSquare(box, value, hue), text(`${label}°`, under, { size: 15 })];
    if (isHue(hue)) return shapes;
    const badge = { x: box.x + box.width - 4, y: box.y + 4 };
    const warning = text('!', badge, { size: 13, bold: true, fill: 'black' });
    return [...shapes, circle(badge, 8, { fill: colourOf(50), stroke: 'black' }), warning];
  });
}

export const game = practiceGame({
  rules: { hueOf },
  pace: 'slow',
  opening: () => ({
    grid: laySnake(ROWS, COLS, { row: 3, col: 13 }, BODY.flat()),
    direction: 'right',
  }),
  hueOf: (value, rules) => rules.hueOf(value),
  drawUnder: (state) => drawEmptyCells(state.snake.grid),
  panel: { height: 74, draw: (_state, rules) => drawSamples(rules.hueOf) },
});
