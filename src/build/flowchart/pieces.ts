import type { Line, Shape, Text } from '#games/engine/scene.ts';

/** Part of a chart. The flow comes in at (0, 0) and leaves at (0, height). */
export interface Piece {
  shapes: Shape[];
  /** How far it reaches on each side of the flow. */
  left: number;
  right: number;
  height: number;
  /** Whether nothing flows out, as after `return`. */
  isEnd?: boolean;
}

const SIZE = 13;
const LINE_HEIGHT = 16;
const LETTER_WIDTH = 7.9;
const INK = { stroke: 'ink', lineWidth: 1.3 } as const;

export function moved({ shapes }: Piece, x: number, y: number): Shape[] {
  return shapes.map((shape) =>
    shape.kind === 'line'
      ? { ...shape, points: shape.points.map((point) => ({ x: point.x + x, y: point.y + y })) }
      : { ...shape, x: shape.x + x, y: shape.y + y },
  );
}

/** Letters in one line of a box. */
export const LONGEST_STEP = 38;

export function path(...points: [number, number][]): Line {
  return { kind: 'line', points: points.map(([x, y]) => ({ x, y })), ...INK };
}

export function arrow(...points: [number, number][]): Line[] {
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const [dx, dy] = [Math.sign(x - fromX), Math.sign(y - fromY)];
  const barb = (side: number): [number, number] => [x - 6 * dx + side * dy, y - 6 * dy + side * dx];
  return [path(...points), { ...path([x, y], barb(3), barb(-3)), closed: true, fill: 'ink' }];
}

export function label(text: string, x: number, y: number): Text {
  return { kind: 'text', text, x, y, size: 12, align: 'left', fill: 'muted' };
}

/** A Chinese character takes the room of two letters. */
const lengthOf = (text: string): number => text.replace(/[^ -~]/g, '..').length;

function wrapped(text: string, longest: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && lengthOf(joined) <= longest) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

function written(
  text: string,
  longest: number,
): { width: number; height: number; at(y: number): Text[] } {
  const lines = text.split('\n').flatMap((line) => wrapped(line, longest));
  return {
    width: Math.max(...lines.map(lengthOf)) * LETTER_WIDTH,
    height: lines.length * LINE_HEIGHT,
    at: (y) =>
      lines.map((line, index) => {
        const offset = (index - (lines.length - 1) / 2) * LINE_HEIGHT;
        return { kind: 'text', text: line, x: 0, y: y + offset, size: SIZE, mono: true };
      }),
  };
}

/** A step is square. The start and the ends are round. */
export function box(text: string, kind: 'step' | 'start' | 'end' = 'step'): Piece {
  const words = written(text, LONGEST_STEP);
  const [half, height] = [words.width / 2 + 10, words.height + 10];
  const look =
    kind === 'step' ? ({ fill: 'card' } as const) : ({ fill: 'green-soft', radius: 13 } as const);
  const outline: Shape = { kind: 'rect', x: -half, y: 0, width: 2 * half, height, ...INK, ...look };
  const shapes = [outline, ...words.at(height / 2)];
  return { shapes, left: half, right: half, height, isEnd: kind === 'end' };
}

export function diamond(text: string): Piece {
  const words = written(text, 22);
  const [half, height] = [words.width * 0.75 + 6, words.height * 2 + 12];
  const outline = path([0, 0], [half, height / 2], [0, height], [-half, height / 2]);
  const shapes: Shape[] = [
    { ...outline, closed: true, fill: 'yellow-soft' },
    ...words.at(height / 2),
  ];
  return { shapes, left: half, right: half, height };
}
