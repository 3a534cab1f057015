import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { drawGhost, layoutAt } from '#games/blocks/draw.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import { canMove } from '#games/blocks/rules/can-move.ts';
import { fall } from '#games/blocks/rules/fall.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { cellBox, markDifference } from '#games/engine/draw-grid.ts';
import { sameCell } from '#games/engine/grid.ts';
import type { Cell } from '#games/engine/types.ts';
import { code, cutaway, drawHovering, positionPicture } from '../pictures.ts';

const { tee, stick } = PIECES;
const WELL = wellFrom('......#..../##...###..#');
const PART = cutaway(WELL, { first: 8 });
const TOP: Cell = { row: 8, col: 4 };

export const timer = defineFigure<{ at: Cell; ms: number; isOn: boolean }>({
  start: { at: TOP, ms: 800, isOn: false },
  view(state) {
    const { at, ms, isOn } = state;
    const below = fall(WELL, tee.grid, at);
    const beat = { ms, next: () => ({ ...state, at: sameCell(below, at) ? TOP : below }) };
    return {
      width: PART.width,
      height: PART.height,
      shapes: [
        ...PART.shapes,
        ...drawHovering(tee, PART.layout, at, 'piece'),
        code(`at.row = ${at.row}`, { x: 56, y: PART.height - 12 }),
      ],
      // The caption leaves the row out, so that a screen reader is not interrupted on every beat.
      caption: {
        en: `One beat every ${ms} milliseconds. Each beat adds 1 to \`at.row\`.`,
        zh: `每 ${ms} 毫秒响一拍，每一拍给 \`at.row\` 加 1。`,
      },
      after: isOn ? beat : undefined,
      controls: [
        {
          kind: 'button',
          label: isOn
            ? { en: 'Stop the timer', zh: '停止定时器' }
            : { en: 'Start the timer', zh: '启动定时器' },
          next: () => ({ ...state, isOn: !isOn }),
        },
        {
          kind: 'slider',
          label: { en: 'Wait', zh: '间隔' },
          value: ms,
          min: 200,
          max: 1200,
          step: 100,
          set: (value) => ({ ...state, ms: value }),
        },
      ],
    };
  },
});

export const asking = defineFigure<Cell>({
  start: { row: 10, col: 4 },
  view(at) {
    const below = { row: at.row + 1, col: at.col };
    const hasRoom = canMove(WELL, tee.grid, below);
    const there = layoutAt(PART.layout, below);
    const blocks = filledCells(tee.grid);
    const hits = blocks.filter(({ row, col }) => WELL[below.row + row][below.col + col] === 1);
    return {
      width: PART.width,
      height: PART.height,
      shapes: [
        ...PART.shapes,
        ...blocks.map((cell) => drawGhost(there, cell, tee.hue)),
        ...drawHovering(tee, PART.layout, at, 'piece'),
        ...hits.flatMap((cell) => markDifference(cellBox(there, cell))),
        code(`canMove(well, piece, below) → ${hasRoom}`, { x: 40, y: PART.height - 12 }),
      ],
      caption: hasRoom
        ? {
            en: `\`below.row\` is ${below.row}. The hollow blocks fit there, so \`fall\` returns \`below\`.`,
            zh: `\`below.row\` 是 ${below.row}，空心轮廓的位置放得下，\`fall\` 返回 \`below\`。`,
          }
        : {
            en: `\`below.row\` is ${below.row}. There is no room, so \`fall\` returns \`at\`. The piece has landed.`,
            zh: `\`below.row\` 是 ${below.row}，那里放不下，\`fall\` 返回 \`at\`。方块着陆了。`,
          },
      controls: [
        {
          kind: 'button',
          label: { en: 'One beat', zh: '响一拍' },
          disabled: !hasRoom,
          next: () => fall(WELL, tee.grid, at),
        },
        { kind: 'button', label: { en: 'Back to the top', zh: '回到上面' }, next: () => TOP },
      ],
    };
  },
});

const [EMPTY, START] = [wellFrom(''), { row: 11, col: 4 }];

export const prediction = definePrediction<number>({
  answer: () => [1, 2, 3, 4].reduce((at) => fall(EMPTY, stick.grid, at), START).row,
  choices: [12, 13, 15],
  picture: {
    ...positionPicture(EMPTY, stick.grid, START),
    description: {
      en: 'The walking stick, three blocks tall, at row 11 of an empty well.',
      zh: '三格高的拐杖形在空井的第 11 行。',
    },
  },
});
