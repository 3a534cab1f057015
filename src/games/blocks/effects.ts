import { clamp } from '#common/clamp.ts';
import { HUES } from '#common/palette.ts';
import { cellBox } from '../engine/draw-grid.ts';
import { centreOf, inset, rect, text } from '../engine/draw.ts';
import { cellsOf } from '../engine/grid.ts';
import type { Shape } from '../engine/scene.ts';
import { layoutAt, WELL, WELL_BOX } from './draw.ts';
import { BURST_TICKS, THUD_TICKS } from './motion.ts';
import { COLS, ROWS, type Burst, type Motion } from './state.ts';

const POP_TICKS = 22;

/** Where a row is drawn while it drops into the gap that a cleared row has left. */
export function droppingRow(row: number, burst: Burst | null): number {
  if (!burst) return row;
  const progress = clamp((burst.age - 6) / 10, 0, 1);
  return burst.from[row] + (row - burst.from[row]) * progress * progress;
}

/** A flash on the piece that has just locked, under the streak that its drop has left. */
export function drawThud({ thud, burst }: Motion): Shape[] {
  if (!thud || burst) return [];
  const fade = 1 - thud.age / THUD_TICKS;
  const { grid, hue } = thud.piece;
  const blocks = cellsOf(grid).filter((cell) => cell.value === 1);
  return blocks.flatMap((cell) => {
    const box = inset(cellBox(layoutAt(WELL, thud.at), cell), 1);
    const flash = rect(box, { fill: 'white', radius: 5, opacity: 0.6 * fade });
    if (grid[cell.row - 1]?.[cell.col] === 1 || thud.dropped <= 0) return [flash];
    const height = thud.dropped * WELL.size * fade;
    const streak = { ...box, y: box.y - height, height };
    return [rect(streak, { fill: hue, radius: 5, opacity: 0.3 * fade }), flash];
  });
}

function drawConfetti(row: number, age: number): Shape[] {
  const progress = age / POP_TICKS;
  if (progress >= 1) return [];
  return Array.from({ length: COLS }, (_, col) => {
    const box = inset(cellBox(WELL, { row, col }), 1 + progress * 11);
    const lift = Math.sin(progress * 2.4) * (14 + ((col * 7 + row * 3) % 5) * 9);
    const fill = HUES[(col + row) % HUES.length];
    const angle = progress * (col % 2 === 0 ? 200 : -200);
    return rect({ ...box, y: box.y - lift }, { fill, radius: 3, angle });
  });
}

/** Cleared rows fly apart, and their points float up. */
export function drawBurst(burst: Burst | null): Shape[] {
  if (!burst) return [];
  const { age, gone, points } = burst;
  const top = Math.min(ROWS - 3, ...gone);
  const y = Math.max(26, WELL.y + (top - 1) * WELL.size - age * 0.6);
  const badge = { x: centreOf(WELL_BOX).x - 42, y: y - 18, width: 84, height: 36 };
  const opacity = clamp((BURST_TICKS - age) / 10, 0, 1);
  const label = `${points < 0 ? '' : '+'}${Math.round(points * 100) / 100}`;
  return [
    ...gone.flatMap((row) => drawConfetti(row, age)),
    rect(badge, { fill: 'yellow', stroke: 'black', lineWidth: 2, radius: 18, opacity }),
    text(label, centreOf(badge), { size: 22, bold: true, fill: 'black', opacity }),
  ];
}
