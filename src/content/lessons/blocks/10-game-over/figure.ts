import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { drawBlock } from '#games/blocks/draw.ts';
import { SMALL_PIECES } from '#games/blocks/pieces.ts';
import { bounds } from '#games/blocks/rules/bounds.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { isGameOver } from '#games/blocks/rules/is-game-over.ts';
import { rotate } from '#games/blocks/rules/rotate.ts';
import { drawCard } from '#games/blocks/side-panel.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { arrow, text } from '#games/engine/draw.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { pick, seededRandom } from '#games/engine/random.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Grid } from '#games/engine/types.ts';
import { code, countedPicture } from '../pictures.ts';
import { dangerPicture } from './danger.ts';

const EMPTY = wellFrom('');
const LYING = gridFrom('000/111/100');

/** The nth piece of a game. It keeps its ids as it moves up the line. */
function drawDealt(index: number, x: number): Shape[] {
  const { grid, hue } = pick(seededRandom(index), SMALL_PIECES);
  return filledCells(grid).flatMap((cell, block) =>
    drawBlock({ x: x + 16, y: 44, size: 26 }, cell, hue, { id: `${index}-${block}` }),
  );
}

export const handover = defineFigure<number>({
  start: 1,
  view(count) {
    const card = { y: 6, width: 110, height: 128 };
    const towards = (x: number): Shape[] =>
      arrow(
        [
          { x: x + 26, y: 76 },
          { x, y: 76 },
        ],
        'ink',
      );
    return {
      width: 400,
      height: 140,
      shapes: [
        ...drawCard({ ...card, x: 2 }, { en: 'Falling', zh: '正在下落' }),
        ...drawCard({ ...card, x: 152 }, { en: 'Next', zh: '下一个' }),
        ...drawCard({ ...card, x: 302, width: 96 }, { en: 'Chance', zh: '随机' }),
        text('?', { x: 350, y: 82 }, { size: 52, bold: true, fill: 'muted' }),
        ...towards(119),
        ...towards(269),
        ...drawDealt(count, 2),
        ...drawDealt(count + 1, 152),
      ],
      caption: {
        en: `Piece ${count} is falling, and piece ${count + 1} has already been chosen.`,
        zh: `第 ${count} 个方块正在下落，第 ${count + 1} 个已经选好了。`,
      },
      controls: [
        {
          kind: 'button',
          label: { en: 'Lock the piece', zh: '固定这个方块' },
          next: () => count + 1,
        },
      ],
    };
  },
});

export const line = defineFigure<{ grid: Grid; row: number }>({
  start: { grid: LYING, row: 0 },
  view({ grid, row }) {
    const at = { row, col: 4 };
    const { top } = bounds(grid);
    const isOver = isGameOver(grid, at);
    const picture = dangerPicture(EMPTY, { grid, hue: 'blue' }, at);
    return {
      ...picture,
      shapes: [
        ...picture.shapes,
        code(`at.row + top = ${row} + ${top} = ${row + top}`, { x: 56, y: picture.height - 12 }),
      ],
      caption: {
        en: `The highest block is in row ${row + top}. If the piece locks here, ${isOver ? 'the game is over' : 'play goes on'}.`,
        zh: `最高的小方格在第 ${row + top} 行。方块如果固定在这里，${isOver ? '游戏就结束了' : '游戏继续'}。`,
      },
      controls: [
        {
          kind: 'slider',
          label: 'at.row',
          value: row,
          min: 0,
          max: 4,
          set: (value) => ({ grid, row: value }),
        },
        {
          kind: 'button',
          label: { en: 'Turn the piece', zh: '旋转方块' },
          next: () => ({ grid: rotate(grid), row }),
        },
      ],
    };
  },
});

const SHAPES = [gridFrom('010/111/000'), gridFrom('010/110/010'), gridFrom('000/111/010')];
const AT = { row: 1, col: 4 };

export const prediction = definePrediction<Grid | undefined>({
  answer: () => SHAPES.find((grid) => !isGameOver(grid, AT)),
  choices: SHAPES,
  show(grid = []) {
    const rows = grid.map((cells) => cells.join('')).join(' / ');
    return { ...countedPicture({ grid, hue: 'green' }), description: rows };
  },
});
