import { bestToShow } from '../engine/best.ts';
import { HUES } from '#common/palette.ts';
import type { GridLayout } from '../engine/draw-grid.ts';
import { banner, line, rect } from '../engine/draw.ts';
import { cellsOf } from '../engine/grid.ts';
import type { Stored } from '../engine/game.ts';
import type { Scene, Shape, Status } from '../engine/scene.ts';
import type { Cell } from '../engine/types.ts';
import { drawBlock, drawEmptyWell, drawGhost, gridBox, layoutAt, SCENE, WELL } from './draw.ts';
import { drawBurst, drawThud, droppingRow } from './effects.ts';
import { isMoving } from './motion.ts';
import { hardDrop } from './moves.ts';
import type { BlocksRules } from './rulebook.ts';
import { drawLevelMeter, drawQueue } from './side-panel.ts';
import { COLS, levelOf, PLAIN, ROWS, type BlocksState, type Setup } from './state.ts';
import { bestOf } from './update.ts';
import { nearWell } from './well.ts';
import { describe, WORDS } from './words.ts';

/** Where the falling piece's own grid is drawn at this moment. */
export function pieceLayout({ at, motion }: BlocksState): GridLayout {
  return layoutAt(WELL, { row: at.row + motion.lag.row, col: at.col + motion.lag.col });
}

/** The top two rows, where no piece may come to rest. */
function drawDangerZone(): Shape[] {
  const zone = gridBox(WELL, 2, COLS);
  const y = zone.y + zone.height;
  const ends = [zone.x, zone.x + zone.width].map((x) => ({ x, y }));
  return [
    rect(zone, { fill: 'red', opacity: 0.1, radius: 6 }),
    line(ends, { stroke: 'red-deep', lineWidth: 1.5, dash: 6 }),
  ];
}

function drawPile({ well, paint, motion }: BlocksState): Shape[] {
  return cellsOf(well).flatMap(({ row, col, value }) => {
    if (value === 0) return [];
    const hue = HUES[paint[row][col] - 1] ?? PLAIN;
    return drawBlock(WELL, { row: droppingRow(row, motion.burst), col }, hue);
  });
}

/** A cell swung back round the middle of its grid, by the part of the turn still to come. */
function swung(cell: Cell, size: number, spin: number): Cell {
  const middle = (size - 1) / 2;
  const [down, across] = [cell.row - middle, cell.col - middle];
  const [sin, cos] = [Math.sin((spin * Math.PI) / 2), Math.cos((spin * Math.PI) / 2)];
  return { row: middle + across * sin + down * cos, col: middle + across * cos - down * sin };
}

function drawFallingPiece(state: BlocksState, rules: BlocksRules): Shape[] {
  const { grid, hue } = state.piece;
  const cells = rules.filledCells(grid).map(nearWell);
  const landing = layoutAt(WELL, hardDrop(state, rules).at);
  const layout = pieceLayout(state);
  return [
    ...cells.map((cell) => drawGhost(landing, cell, hue)),
    ...cells.flatMap((cell) => drawBlock(layout, swung(cell, grid.length, state.motion.spin), hue)),
  ];
}

function drawBanner(state: BlocksState, stored?: Stored): Shape[] {
  const whole = { x: 0, y: 0, ...SCENE };
  if (state.phase === 'title') return banner(whole, WORDS.title, WORDS.begin);
  if (state.phase === 'playing') return [];
  const isBest = stored?.isSaving && state.score === bestToShow(state.score, stored, Math.max);
  const isRecord = isBest && state.best > 0 && state.score > state.best;
  return banner(whole, isRecord ? WORDS.newBest : WORDS.over, WORDS.again);
}

function statusOf(state: BlocksState, setup: Setup, stored?: Stored): Status {
  const counters = [
    { label: WORDS.score, value: String(state.score) },
    { label: WORDS.rows, value: String(state.rows) },
  ];
  if (setup.titleScreen) counters.push({ label: WORDS.level, value: String(levelOf(state)) });
  const best = bestToShow(bestOf(state), stored, Math.max);
  if (stored) counters.push({ label: WORDS.best, value: String(best ?? 0) });
  return {
    phase: state.phase === 'lost' ? 'lost' : 'playing',
    resting: state.phase !== 'playing' && !isMoving(state.motion),
    description: describe(state),
    counters,
  };
}

export function view(state: BlocksState, setup: Setup, rules: BlocksRules, stored?: Stored): Scene {
  const shapes = [
    ...drawEmptyWell(WELL, ROWS, COLS),
    ...drawDangerZone(),
    ...drawQueue(state.queue.slice(0, setup.previews), rules),
    ...(setup.titleScreen ? drawLevelMeter(state) : []),
    ...drawPile(state),
    ...drawThud(state.motion),
    ...(state.phase === 'lost' ? [] : drawFallingPiece(state, rules)),
    ...drawBurst(state.motion.burst),
    ...drawBanner(state, stored),
  ];
  return { ...SCENE, shapes, status: statusOf(state, setup, stored) };
}
