import type { Colour } from '#common/palette.ts';
import type { Label, Words } from '#common/words.ts';
import type { Point } from './types.ts';

export interface Paint {
  fill?: Colour;
  stroke?: Colour;
  /** 1 unless given. */
  lineWidth?: number;
  /** The length of each dash of a dashed line. */
  dash?: number;
  opacity?: number;
  /** In a figure, a shape that keeps its id glides to its new place. */
  id?: string;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Rect extends Paint, Box {
  kind: 'rect';
  radius?: number;
  /** Degrees clockwise about its centre. */
  angle?: number;
}

export interface Circle extends Paint, Point {
  kind: 'circle';
  radius: number;
}

export interface Line extends Paint {
  kind: 'line';
  points: Point[];
  closed?: boolean;
}

/** One line of text. `y` is its middle; it is 'ink' and centred on `x` unless told otherwise. */
export interface Text extends Paint, Point {
  kind: 'text';
  text: Label;
  size: number;
  align?: 'left' | 'center' | 'right';
  bold?: boolean;
  mono?: boolean;
}

export type Shape = Rect | Circle | Line | Text;

/** Shapes, painted in order. A painter scales the whole picture to fit. */
export interface Picture {
  width: number;
  height: number;
  shapes: Shape[];
}

/** Something the page shows beside the game. A button presses its key; the rest send 'input'. */
export type Control = { label: Label; disabled?: boolean } & (
  | { kind: 'button'; key: string; primary?: boolean }
  | { kind: 'slider'; name: string; value: number; min: number; max: number; step: number }
  | { kind: 'choice'; name: string; value: string; options: { value: string; label: Label }[] }
  | { kind: 'text'; name: string; value: string }
  // Offers `value` as a download, and sends back the text of a file that the player loads.
  | { kind: 'file'; name: string; value: string; fileName: string }
);

export interface Status {
  phase: 'playing' | 'won' | 'lost';
  /** True when nothing will move until the player acts, so no ticks are needed. */
  resting: boolean;
  /** The picture in words, for someone who cannot see it. */
  description: Words;
  counters?: { label: Label; value: Label }[];
  /** One short line under the game. `lesson` adds a link, such as 'puzzle/solvable'. */
  message?: Words & { lesson?: string };
  /** What has happened, newest first. */
  log?: Words[];
  controls?: Control[];
}

export interface Scene extends Picture {
  status: Status;
}
