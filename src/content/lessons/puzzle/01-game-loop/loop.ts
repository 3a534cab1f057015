import type { Label, Words } from '#common/words.ts';
import { arrow, centreOf, rect, text } from '#games/engine/draw.ts';
import type { Box, Shape } from '#games/engine/scene.ts';
import type { Direction } from '#games/engine/types.ts';
import type { Board } from '#games/puzzle/board.ts';

/** One trip round the loop. */
export interface Lap {
  key: string;
  direction: Direction | null;
  /** The tile that moved, or 0. */
  tile: number;
  solved: boolean;
}

const STATIONS: Words[] = [
  { en: 'Command', zh: '下达指令' },
  { en: 'Process', zh: '处理' },
  { en: 'Output', zh: '输出' },
  { en: 'Judge', zh: '判断' },
];

export function tileMoved(before: Board, after: Board): number {
  return after[before.indexOf(0)];
}

export function asCode(value: string | null): string {
  return value === null ? 'null' : `'${value}'`;
}

function notesOf({ key, direction, tile, solved }: Lap): Label[] {
  return [
    asCode(key),
    asCode(direction),
    tile
      ? { en: `tile ${tile} slides`, zh: `方块 ${tile} 滑动` }
      : { en: 'no change', zh: '没有变化' },
    solved ? { en: 'solved!', zh: '排好了！' } : { en: 'not yet', zh: '还没排好' },
  ];
}

/** The four stations down a column, 170 by 250. Those up to `lit` show what `lap` did there. */
export function drawLoop(x: number, y: number, lap: Lap | null, lit: number): Shape[] {
  const boxes = STATIONS.map((_, index): Box => ({ x, y: y + index * 67, width: 146, height: 49 }));
  const stations = boxes.flatMap((box, index): Shape[] => {
    const centre = centreOf(box);
    const isLit = lap !== null && index === lit;
    const ink = isLit ? 'black' : 'ink';
    const note = lap && index <= lit ? notesOf(lap)[index] : '…';
    const paint = isLit
      ? ({ fill: 'orange', stroke: 'ink', lineWidth: 2.5 } as const)
      : ({ fill: 'shade', stroke: 'line' } as const);
    return [
      rect(box, { ...paint, radius: 12 }),
      text(STATIONS[index], { ...centre, y: box.y + 15 }, { size: 15, bold: true, fill: ink }),
      text(note, { ...centre, y: box.y + 35 }, { size: 15, mono: index < 2, fill: ink }),
    ];
  });
  const middle = x + 73;
  const onwards = boxes.slice(1).flatMap((box) => {
    const points = [14, 4].map((above) => ({ x: middle, y: box.y - above }));
    return arrow(points, 'muted', 2);
  });
  const [first, last] = [centreOf(boxes[0]).y, centreOf(boxes[3]).y];
  const back = [
    { x: x + 151, y: last },
    { x: x + 168, y: last },
    { x: x + 168, y: first },
    { x: x + 152, y: first },
  ];
  return [...stations, ...onwards, ...arrow(back, 'muted', 2)];
}
