import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { boundsBox } from '#games/blocks/draw.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import type { Bounds } from '#games/blocks/rulebook.ts';
import { bounds } from '#games/blocks/rules/bounds.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { rotate } from '#games/blocks/rules/rotate.ts';
import { cellBox, highlight } from '#games/engine/draw-grid.ts';
import { inset, rect } from '#games/engine/draw.ts';
import { emptyGrid, gridFrom } from '#games/engine/grid.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Grid } from '#games/engine/types.ts';
import { code, countedPicture, drawCountedGrid } from '../pictures.ts';

const GRID = { x: 40, y: 28, size: 48 };
const SIDES = ['top', 'left', 'bottom', 'right'] as const;
const WHOLE: Bounds = { top: 0, left: 0, bottom: 2, right: 2 };
const ZH = { top: '上', left: '左', bottom: '下', right: '右' };

interface Look {
  side: keyof Bounds;
  index: number;
  isHit: boolean;
}

/** Every row or column that the four scans look at, in order. */
function looksAt(grid: Grid): Look[] {
  const goal = bounds(grid);
  return SIDES.flatMap((side) => {
    const step = WHOLE[side] === 0 ? 1 : -1;
    return Array.from({ length: Math.abs(goal[side] - WHOLE[side]) + 1 }, (_, count) => {
      const index = WHOLE[side] + count * step;
      return { side, index, isHit: index === goal[side] };
    });
  });
}

const isRow = (look: Look): boolean => look.side === 'top' || look.side === 'bottom';

function describe(look: Look): Words {
  const { side, index, isHit } = look;
  const en = `From the ${side}: ${isRow(look) ? 'row' : 'column'} ${index}`;
  const zh = `从${ZH[side]}边扫：第 ${index} ${isRow(look) ? '行' : '列'}`;
  if (!isHit) return { en: `${en} is all 0s, so move in.`, zh: `${zh}全是 0，继续往里。` };
  return {
    en: `${en} has a 1, so \`${side}\` is ${index}.`,
    zh: `${zh}有 1，所以 \`${side}\` 是 ${index}。`,
  };
}

function drawValues(sides: Partial<Bounds>): Shape[] {
  return SIDES.map((side, index) =>
    code(
      `${side}: ${sides[side] ?? '?'}`,
      { x: 236, y: 46 + index * 36 },
      side in sides ? 'ink' : 'muted',
      20,
    ),
  );
}

export const scans = defineFigure<{ grid: Grid; step: number }>({
  start: { grid: PIECES.stick.grid, step: 5 },
  view({ grid, step }) {
    const looks = looksAt(grid);
    const look = looks[step - 1];
    const hits = looks.slice(0, step).filter((each) => each.isHit);
    const found = Object.fromEntries(hits.map((hit) => [hit.side, hit.index]));
    const { index } = look;
    const strip = isRow(look) ? { top: index, bottom: index } : { left: index, right: index };
    return {
      width: 400,
      height: 184,
      shapes: [
        rect(inset(boundsBox(GRID, { ...WHOLE, ...strip }), -2), {
          fill: 'yellow',
          stroke: 'yellow-deep',
          lineWidth: 2,
          radius: 10,
          id: 'scan',
        }),
        ...drawCountedGrid({ grid, hue: 'blue' }, GRID),
        rect(boundsBox(GRID, { ...WHOLE, ...found }), {
          stroke: 'ink',
          lineWidth: 3.5,
          radius: 6,
          id: 'bounds',
        }),
        ...drawValues(found),
      ],
      caption: describe(look),
      controls: [
        {
          kind: 'slider',
          label: { en: 'Scan', zh: '扫描' },
          value: step,
          min: 1,
          max: looks.length,
          set: (value) => ({ grid, step: value }),
        },
        {
          kind: 'button',
          label: { en: 'Turn the piece', zh: '旋转方块' },
          next: () => ({ grid: rotate(grid), step: 1 }),
        },
      ],
    };
  },
});

export const records = defineFigure<number>({
  start: 2,
  view(count) {
    const { step } = PIECES;
    const blocks = filledCells(step.grid);
    const seen = emptyGrid(3, 3);
    for (const { row, col } of blocks.slice(0, count)) seen[row][col] = 1;
    const sides = bounds(seen);
    const latest = blocks[count - 1];
    const marks = latest
      ? [
          rect(boundsBox(GRID, sides), {
            stroke: 'ink',
            lineWidth: 2,
            dash: 6,
            radius: 6,
            id: 'bounds',
          }),
          highlight(cellBox(GRID, latest), 'block'),
        ]
      : [];
    return {
      width: 400,
      height: 184,
      shapes: [...drawCountedGrid(step, GRID), ...marks, ...drawValues(sides)],
      caption: latest
        ? {
            en: `A block at row ${latest.row}, column ${latest.col}. The rectangle must hold every block seen so far.`,
            zh: `第 ${latest.row} 行第 ${latest.col} 列有小方格。矩形要框住到现在为止见过的每一格。`,
          }
        : {
            en: 'No block yet. Each record starts outside the grid, so the first block beats all four.',
            zh: '还没见到小方格。四项纪录都从网格外面开始，第一个小方格一来就全打破了。',
          },
      controls: [
        {
          kind: 'slider',
          label: { en: 'Blocks seen', zh: '见过几格' },
          value: count,
          min: 0,
          max: blocks.length,
          set: (value) => value,
        },
      ],
    };
  },
});

const LYING = gridFrom('000/111/100');

export const prediction = definePrediction<Bounds>({
  answer: () => bounds(LYING),
  choices: [
    { top: 0, left: 1, bottom: 2, right: 2 },
    { top: 1, left: 0, bottom: 3, right: 3 },
    { top: 1, left: 0, bottom: 2, right: 2 },
  ],
  picture: {
    ...countedPicture({ grid: LYING, hue: 'blue' }),
    description: {
      en: 'A grid with rows 000, 111 and 100.',
      zh: '一个网格，三行分别是 000、111、100。',
    },
  },
});
