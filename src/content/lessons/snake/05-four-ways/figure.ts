import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { cellBox } from '#games/engine/draw-grid.ts';
import { centreOf, inset, text, tile } from '#games/engine/draw.ts';
import type { Direction } from '#games/engine/types.ts';
import { DIRECTIONS, laySnake } from '#games/snake/body.ts';
import { nextHead } from '#games/snake/rules/next-head.ts';
import { DIRECTION_NAMES } from '#games/snake/words.ts';
import { drawBranches } from '../shared/branches.ts';
import { cellCode } from '../shared/moves.ts';
import { areaLayout, drawArea, drawTarget } from '../shared/squares.ts';

const HEAD = { row: 8, col: 13 };
const AREA = { row: 7, col: 12, rows: 3, cols: 3 };
const ARROWS = { up: '↑', down: '↓', left: '←', right: '→' };
const SUMS = { up: 'row -= 1', down: 'row += 1', left: 'col -= 1', right: 'col += 1' };

export const compass = defineFigure<Direction>({
  start: 'up',
  view(direction) {
    const layout = areaLayout(AREA, 0, 0, 40);
    const boxFor = (way: Direction): ReturnType<typeof cellBox> =>
      cellBox(layout, nextHead(HEAD, way));
    const branches = DIRECTIONS.map((way) => ({
      test: `'${way}'`,
      then: SUMS[way],
      holds: way === direction,
    }));
    const [from, to] = [HEAD, nextHead(HEAD, direction)].map((cell) => `\`${cellCode(cell)}\``);
    return {
      width: 372,
      height: 152,
      shapes: [
        ...drawArea(laySnake(17, 27, HEAD, []), layout, AREA),
        ...DIRECTIONS.flatMap((way) => [
          ...tile(inset(boxFor(way), 2), way === direction ? 'green' : 'cyan'),
          text(ARROWS[way], centreOf(boxFor(way)), { size: 22, bold: true, fill: 'black' }),
        ]),
        drawTarget(layout, nextHead(HEAD, direction), 'target'),
        ...drawBranches(branches, { x: 160, y: 10 }, 210),
      ],
      spots: DIRECTIONS.map((way) => ({
        ...boxFor(way),
        label: DIRECTION_NAMES[way],
        next: () => way,
      })),
      caption: {
        en: `With \`'${direction}'\`, the head goes from ${from} to ${to}.`,
        zh: `方向是 \`'${direction}'\` 时，蛇头从 ${from} 走到 ${to}。`,
      },
    };
  },
});

export const prediction = definePrediction({
  answer: () => nextHead({ row: 5, col: 0 }, 'left'),
  choices: [
    { row: 4, col: 0 },
    { row: 5, col: 0 },
    { row: 5, col: -1 },
    { row: 5, col: 26 },
  ],
});
