import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { clamp } from '#common/clamp.ts';
import type { Words } from '#common/words.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import { canMove } from '#games/blocks/rules/can-move.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { cellAt, cellBox, highlight, markDifference } from '#games/engine/draw-grid.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Cell } from '#games/engine/types.ts';
import { code, cutaway, drawHovering, positionPicture } from '../pictures.ts';
import { probe, type Obstacle } from './obstacles.ts';

const { stick } = PIECES;
const WELL = wellFrom('.......#.../##....###../###..#####.');
const PART = cutaway(WELL, { first: 10, digits: true });

export const adding = defineFigure<Cell>({
  start: { row: 2, col: 1 },
  view({ row: r, col: c }) {
    const at = { row: 10, col: 3 };
    const [row, col] = [at.row + r, at.col + c];
    return {
      width: PART.width,
      height: PART.height + 30,
      shapes: [
        ...PART.shapes,
        ...drawHovering(stick, PART.layout, at),
        highlight(cellBox(PART.layout, { row, col }), 'cell'),
        code(`row = at.row + r = ${at.row} + ${r} = ${row}`, { x: 56, y: PART.height - 10 }),
        code(`col = at.col + c = ${at.col} + ${c} = ${col}`, { x: 56, y: PART.height + 14 }),
      ],
      caption: {
        en: `\`piece[${r}][${c}]\` lies over \`well[${row}][${col}]\`. Click another cell inside the dashes.`,
        zh: `\`piece[${r}][${c}]\` 正好盖在 \`well[${row}][${col}]\` 上。点虚线框里别的格子看看。`,
      },
      spots: cellsOf(stick.grid).map((cell) => ({
        ...cellBox(PART.layout, { row: at.row + cell.row, col: at.col + cell.col }),
        label: `piece[${cell.row}][${cell.col}]`,
        next: () => ({ row: cell.row, col: cell.col }),
      })),
    };
  },
});

const VERDICTS: Record<Obstacle | 'free', Words> = {
  free: {
    en: 'Every block is over a 0, so the answer is `true`.',
    zh: '每个小方格下面都是 0，所以回答 `true`。',
  },
  left: {
    en: 'A block is beyond the left wall: `false`.',
    zh: '有小方格在左墙外面，回答 `false`。',
  },
  right: {
    en: 'A block is beyond the right wall: `false`.',
    zh: '有小方格在右墙外面，回答 `false`。',
  },
  floor: { en: 'A block is below the floor: `false`.', zh: '有小方格在井底下面，回答 `false`。' },
  block: {
    en: 'The piece has a 1 and the well has a 1 in the same place: `false`.',
    zh: '同一个位置，方块是 1，井里也是 1，回答 `false`。',
  },
};

export const dragging = defineFigure<Cell>({
  start: { row: 12, col: 5 },
  view(at) {
    const blocks = probe(WELL, stick.grid, at);
    const hits = blocks.filter((block) => block.obstacle);
    const sums = blocks.map(({ row, col, obstacle }, index) => {
      const under = WELL[row]?.[col];
      const place = { x: 56 + (index % 2) * 164, y: PART.height + 10 + Math.floor(index / 2) * 24 };
      const words =
        under === undefined
          ? { en: 'outside', zh: '出界' }
          : { en: `1 AND ${under} = ${under}`, zh: `1 与 ${under} = ${under}` };
      const sign = obstacle ? '×' : '✓';
      return code(
        { en: `${sign} ${words.en}`, zh: `${sign} ${words.zh}` },
        place,
        obstacle ? 'red-text' : 'ink',
      );
    });
    return {
      width: PART.width,
      height: PART.height + 48,
      shapes: [
        ...PART.shapes,
        ...drawHovering(stick, PART.layout, at, 'piece'),
        ...hits.flatMap((hit) => markDifference(cellBox(PART.layout, hit))),
        ...sums,
      ],
      caption: VERDICTS[hits[0]?.obstacle ?? 'free'],
      drag(point) {
        const { row, col } = cellAt(PART.layout, point);
        return { row: clamp(row - 1, 10, 14), col: clamp(col - 1, -1, 10) };
      },
      controls: [
        {
          kind: 'slider',
          label: 'at.row',
          value: at.row,
          min: 10,
          max: 14,
          set: (row) => ({ ...at, row }),
        },
        {
          kind: 'slider',
          label: 'at.col',
          value: at.col,
          min: -1,
          max: 10,
          set: (col) => ({ ...at, col }),
        },
      ],
    };
  },
});

const [EMPTY, START] = [wellFrom(''), { row: 12, col: 4 }];

export const prediction = definePrediction<number>({
  answer() {
    let { col } = START;
    while (canMove(EMPTY, stick.grid, { ...START, col: col + 1 })) col++;
    return col;
  },
  choices: [8, 9, 10],
  picture: {
    ...positionPicture(EMPTY, stick.grid, START),
    description: {
      en: 'The walking stick, with rows 110, 010 and 010, at column 4 of an empty well.',
      zh: '拐杖形（三行是 110、010、010）在空井的第 4 列。',
    },
  },
});
