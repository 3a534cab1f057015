import { clamp } from '#common/clamp.ts';
import { cellAt, cellBox, highlight } from '../engine/draw-grid.ts';
import { arrow, banner, centreOf, circle, inset, line } from '../engine/draw.ts';
import { bestToShow } from '../engine/best.ts';
import type { Stored } from '../engine/game.ts';
import type { Box, Picture, Shape } from '../engine/scene.ts';
import type { Cell, Point } from '../engine/types.ts';
import { PLACES, STEPS } from './board.ts';
import { drawTile, drawTray } from './draw-board.ts';
import type { PuzzleRules } from './rulebook.ts';
import type { PuzzleState } from './state.ts';
import { hintedIndex } from './status.ts';

export const SIDE = 380;
const LAYOUT = { x: 19, y: 19, size: 114 };
export const TRAY: Box = { x: 19, y: 19, width: 342, height: 342 };

export function cellUnder(point: Point): Cell {
  return cellAt(LAYOUT, point);
}

/** Sets off quickly and settles gently. */
export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** However wrong a rule is, part of the tile stays in sight. */
function keptInSight(position: number): number {
  return clamp(position, -LAYOUT.size * 0.4, SIDE - LAYOUT.size * 0.6);
}

function cornerOf(index: number, rules: PuzzleRules): Point {
  const { x, y } = cellBox(LAYOUT, rules.cellOf(index));
  return { x: keptInSight(x), y: keptInSight(y) };
}

/** Where the tile at `index` is drawn at this moment. */
function positionOf(index: number, { board, motion }: PuzzleState, rules: PuzzleRules): Point {
  const to = cornerOf(index, rules);
  if (!motion) return to;
  const progress = motion.age / motion.ticks;
  if (motion.kind === 'cheer') {
    const hop = clamp(progress * 3 - index * 0.22, 0, 1);
    return { x: to.x, y: to.y - Math.sin(hop * Math.PI) * 16 };
  }
  if (motion.kind === 'bump') {
    const push = Math.sin(progress * Math.PI) * 6;
    const step = STEPS[motion.direction];
    return { x: to.x + step.col * push, y: to.y + step.row * push };
  }
  const wasAt = motion.from.indexOf(board[index]);
  if (wasAt === -1 || wasAt === index) return to;
  const from = cornerOf(wasAt, rules);
  return {
    x: keptInSight(rules.between(from.x, to.x, easeOut(progress))),
    y: keptInSight(rules.between(from.y, to.y, easeOut(progress))),
  };
}

/** A small tick on a tile that is home. */
function drawHomeMark({ x, y }: Point): Shape {
  const points = [
    { x: x + 85, y: y + 23 },
    { x: x + 90, y: y + 28 },
    { x: x + 98, y: y + 18 },
  ];
  return line(points, { stroke: 'black', lineWidth: 3, opacity: 0.55 });
}

function drawTiles(state: PuzzleState, rules: PuzzleRules): Shape[] {
  const taken: Point[] = [];
  return state.board.flatMap((value, index) => {
    if (value === 0) return [];
    const at = positionOf(index, state, rules);
    // Tiles sent to the same place fan out, so that the pile can be seen.
    const beneath = taken.filter(({ x, y }) => x === at.x && y === at.y).length;
    taken.push(at);
    const corner = { x: at.x + beneath * 7, y: at.y + beneath * 7 };
    const shapes = drawTile(value, { ...corner, width: LAYOUT.size, height: LAYOUT.size });
    const isHome = value === index + 1 && state.motion?.kind !== 'deal';
    return isHome ? [...shapes, drawHomeMark(corner)] : shapes;
  });
}

function drawHint(state: PuzzleState): Shape[] {
  const index = hintedIndex(state);
  if (!state.helper || index === -1) return [];
  const box = cellBox(LAYOUT, PLACES[index]);
  const step = STEPS[state.helper.plan[0]];
  const centre = centreOf(box);
  const along = (by: number): Point => ({
    x: centre.x + step.col * by,
    y: centre.y + step.row * by,
  });
  return [
    highlight(inset(box, 2)),
    circle(along(57), 22, { fill: 'card', stroke: 'ink', lineWidth: 3 }),
    ...arrow([along(46), along(68)], 'ink', 3.5),
  ];
}

export function drawEnd(state: PuzzleState, over: Box, stored?: Stored): Shape[] {
  const { phase, motion, moves, best, helped } = state;
  if (phase === 'playing' || motion) return [];
  const again = { en: 'Enter or tap for a new deal', zh: '按回车或点一下，再来一局' };
  if (phase === 'quit') return banner(over, { en: 'Sliding Puzzle', zh: '数字拼图' }, again);
  const isBest = stored?.isSaving && !helped && moves === bestToShow(best, stored, Math.min);
  const star = isBest ? '★ ' : '';
  const title = { en: `${star}Solved in ${moves}!`, zh: `${star}${moves} 步过关！` };
  return banner(over, title, again);
}

export function drawPuzzle(state: PuzzleState, rules: PuzzleRules): Picture {
  const tiles = state.phase === 'quit' ? [] : drawTiles(state, rules);
  const shapes = [...drawTray(LAYOUT), ...tiles, ...drawHint(state)];
  return { width: SIDE, height: SIDE, shapes };
}
