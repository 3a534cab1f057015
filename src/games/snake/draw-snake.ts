import type { Colour } from '#common/palette.ts';
import type { GridLayout } from '../engine/draw-grid.ts';
import { circle, line, text } from '../engine/draw.ts';
import { sameCell } from '../engine/grid.ts';
import type { Shape } from '../engine/scene.ts';
import type { Cell, Direction, Point } from '../engine/types.ts';
import { segmentsOf, type Segment } from './body.ts';
import { middleOf } from './draw-board.ts';
import { nextHead } from './rules/next-head.ts';
import type { SnakeGame } from './types.ts';

export interface SnakeLook {
  hueOf(value: number): number;
  /** How far the last step has got, from 0 to 1, and the cell that the tail is leaving. */
  slide?: { progress: number; trail: Cell | null };
  /** A cell where the body bulges round an apple. */
  bulge?: Cell;
  showNumbers?: boolean;
  face?: 'calm' | 'hungry' | 'dazed';
}

export function isHue(hue: number): boolean {
  return hue >= 0 && hue < 360;
}

/** Saturation 90 and brightness 100 are this saturation and lightness in the browser's terms. */
export function colourOf(hue: number): Colour {
  return isHue(hue) ? `hsl(${Math.round(hue)} 100% 55%)` : 'grey';
}

/** Black is hard to read on the deep blues. */
export function inkOn(hue: number): Colour {
  return hue > 215 && hue < 285 ? 'white' : 'black';
}

function touches(a: Cell, b: Cell): boolean {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;
}

/** Where a segment is seen: on its way from the cell behind it, unless that is across the edge. */
function slid(cell: Cell, from: Cell | null | undefined, progress: number): Cell {
  if (!from || !touches(cell, from)) return cell;
  return {
    row: from.row + (cell.row - from.row) * progress,
    col: from.col + (cell.col - from.col) * progress,
  };
}

function drawFace(head: Point, size: number, way: Direction, face: SnakeLook['face']): Shape[] {
  const { row: dy, col: dx } = nextHead({ row: 0, col: 0 }, way);
  const at = (ahead: number, aside: number): Point => ({
    x: head.x + (dx * ahead - dy * aside) * size,
    y: head.y + (dy * ahead + dx * aside) * size,
  });
  const pen = { stroke: 'black', lineWidth: size * 0.07 } as const;
  const tongue = { stroke: 'pink-deep', lineWidth: size * 0.1 } as const;
  return [-1, 1].flatMap((side) => {
    const eye = side * 0.27;
    const shapes: Shape[] = [circle(at(0.08, eye), size * 0.23, { ...pen, fill: 'white' })];
    if (face === 'dazed') {
      const cross = [-0.1, 0.1].map((arm) =>
        line([at(-0.02, eye - arm), at(0.18, eye + arm)], pen),
      );
      return [...shapes, ...cross];
    }
    shapes.push(circle(at(0.15, eye), size * 0.11, { fill: 'black' }));
    if (face === 'hungry') shapes.push(line([at(0.55, 0), at(0.8, 0), at(0.95, side / 8)], tongue));
    return shapes;
  });
}

/** The snake as a string of beads, joined wherever the numbers follow on. */
export function drawSnake(snake: SnakeGame, layout: GridLayout, look: SnakeLook): Shape[] {
  const { size } = layout;
  const { progress, trail } = look.slide ?? { progress: 1, trail: null };
  const segments = segmentsOf(snake.grid);
  const widthOf = (segment: Segment, index: number): number => {
    if (segment.value === 1 || (look.bulge && sameCell(segment, look.bulge))) return size * 1.06;
    const fromTip = segments.length - 1 - index;
    return size * (look.showNumbers ? 0.92 : Math.min(0.86, 0.62 + fromTip * 0.08));
  };
  const beads = segments.map((segment, index) => {
    const behind: Segment | undefined = segments[index + 1];
    const isJoined = behind?.value === segment.value + 1 && touches(segment, behind);
    const from = behind ? (isJoined ? behind : null) : trail;
    const centre = middleOf(layout, slid(segment, from, progress));
    const { value } = segment;
    return { value, centre, isJoined, width: widthOf(segment, index), hue: look.hueOf(value) };
  });

  const outline: Shape[] = [];
  const links: Shape[] = [];
  const skin: Shape[] = [];
  const marks: Shape[] = [];
  // From the tail forwards, so that the head lies on top.
  for (let index = beads.length - 1; index >= 0; index--) {
    const { value, centre, isJoined, width, hue } = beads[index];
    if (isJoined) {
      const link = [beads[index + 1].centre, centre];
      const lineWidth = Math.min(width, beads[index + 1].width) * 0.8;
      outline.push(line(link, { stroke: 'black', lineWidth: lineWidth + size * 0.14 }));
      links.push(line(link, { stroke: colourOf(hue), lineWidth }));
    }
    outline.push(circle(centre, width / 2 + size * 0.07, { fill: 'black' }));
    skin.push(circle(centre, width / 2, { fill: colourOf(hue) }));
    if (look.showNumbers) {
      const style = { size: size * (value < 100 ? 0.64 : 0.46), fill: inkOn(hue), bold: true };
      marks.push(text(String(Math.round(value)), centre, style));
    } else if (value === 1) {
      marks.push(...drawFace(centre, size, snake.direction, look.face));
    }
  }
  return [...outline, ...links, ...skin, ...marks];
}
