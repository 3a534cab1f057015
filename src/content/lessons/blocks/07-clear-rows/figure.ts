import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { boundsBox, drawBlock } from '#games/blocks/draw.ts';
import { COLS, PLAIN } from '#games/blocks/state.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { arrow, centreOf, rect, text } from '#games/engine/draw.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Shape } from '#games/engine/scene.ts';
import { code, cutaway, wellPicture } from '../pictures.ts';
import { AS_PRINTED, clearWith, isFull, MENDED, scan, type Moment } from './scan.ts';

const FIRST = 11;
const PART = cutaway(wellFrom(''), { first: FIRST });
const SINGLE = wellFrom('##........./###..#...##/###########/####.###.##');
const DOUBLE = wellFrom('##....#..../###########/###########/####.###.##');

/** Each row keeps its letter and its ids, so that it is seen to drop. */
function drawRows({ well, names }: Moment): Shape[] {
  const blocks = cellsOf(well).flatMap(({ row, col, value }) => {
    const hue = isFull(well[row]) ? 'yellow' : PLAIN;
    return value ? drawBlock(PART.layout, { row, col }, hue, { id: `${names[row]}-${col}` }) : [];
  });
  const letters = names.flatMap((name, row) => {
    if (name <= FIRST) return [];
    const at = { x: 384, y: PART.layout.y + (row + 0.5) * PART.layout.size };
    return text('ABCD'[name - FIRST - 1], at, { size: 16, bold: true, id: `letter-${name}` });
  });
  return [...blocks, ...letters];
}

function describe({ well, row }: Moment): Words {
  if (isFull(well[row])) {
    return {
      en: `Row ${row} is full. It goes, and everything above drops by one.`,
      zh: `第 ${row} 行满了。消掉它，上面的全部落下一行。`,
    };
  }
  const missed = well.findIndex((cells, index) => index > row && isFull(cells));
  if (missed === -1) {
    return {
      en: `Row ${row} has a gap, so the scan moves up.`,
      zh: `第 ${row} 行有空位，往上走。`,
    };
  }
  return {
    en: `The scan is at row ${row}, but a full row has dropped into row ${missed}, behind its back!`,
    zh: `扫描已经到了第 ${row} 行，可是有个满行落到了它身后的第 ${missed} 行！`,
  };
}

function viewOf(moment: Moment): {
  width: number;
  height: number;
  shapes: Shape[];
  caption: Words;
} {
  const { row, cleared } = moment;
  const box = boundsBox(PART.layout, { top: row, bottom: row, left: 0, right: COLS - 1 });
  const { y } = centreOf(box);
  const shapes = [
    ...PART.shapes,
    ...drawRows(moment),
    rect(box, { stroke: 'ink', lineWidth: 3.5, radius: 6, id: 'scan' }),
    ...arrow(
      [
        { x: 28, y },
        { x: 48, y },
      ],
      'ink',
    ),
    code(`row = ${row}, cleared = ${cleared}`, { x: 56, y: PART.height - 12 }),
  ];
  return { width: PART.width, height: PART.height, shapes, caption: describe(moment) };
}

const inView = (moment: Moment): boolean => moment.row >= FIRST;
const STEP = { kind: 'slider', label: { en: 'Step', zh: '步骤' }, min: 1 } as const;

export const single = defineFigure<number>({
  start: 2,
  view(step) {
    const moments = scan(SINGLE, AS_PRINTED).filter(inView);
    return {
      ...viewOf(moments[step - 1]),
      controls: [{ ...STEP, value: step, max: moments.length, set: (value) => value }],
    };
  },
});

export const double = defineFigure<{ step: number; version: number }>({
  start: { step: 3, version: 0 },
  view({ step, version }) {
    const moments = scan(DOUBLE, [AS_PRINTED, MENDED][version]).filter(inView);
    return {
      ...viewOf(moments[step - 1]),
      controls: [
        { ...STEP, value: step, max: moments.length, set: (value) => ({ version, step: value }) },
        {
          kind: 'choice',
          label: { en: 'Scan', zh: '扫描方式' },
          value: version,
          options: [
            { en: 'As printed', zh: '原文的写法' },
            { en: 'Mended', zh: '修好以后' },
          ],
          set: (index) => ({ version: index, step: 1 }),
        },
      ],
    };
  },
});

const TRIPLE = wellFrom('#........../###########/###########/###########');

export const prediction = definePrediction<number>({
  answer: () => clearWith(AS_PRINTED, TRIPLE).cleared,
  choices: [1, 2, 3],
  picture: {
    ...wellPicture(TRIPLE),
    description: {
      en: 'A well in which rows 13, 14 and 15 are full.',
      zh: '井的第 13、14、15 行都是满的。',
    },
  },
});
