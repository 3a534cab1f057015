import type { FigureControl } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { cellBox, highlight } from '#games/engine/draw-grid.ts';
import { centreOf, rect, text } from '#games/engine/draw.ts';
import type { Picture, Shape } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { afterJobs, type Job } from './crawl-jobs.ts';
import { AXIS, drawArea, drawTarget } from './squares.ts';

const NAMES: Record<Job, Words> = {
  age: { en: 'Add 1', zh: '每节加 1' },
  find: { en: 'Find tail', zh: '找蛇尾' },
  head: { en: 'Write head', zh: '写蛇头' },
  wipe: { en: 'Wipe tail', zh: '擦蛇尾' },
};

const WIDTH = 380;
const SIZE = 40;

function drawJobs(jobs: Job[], done: number, y: number): Shape[] {
  return jobs.flatMap((job, index) => {
    const box = { x: 2 + index * 95, y, width: 90, height: 30 };
    const isNow = index === done - 1;
    const fill = index < done ? 'green-soft' : 'card';
    return [
      rect(box, { fill, stroke: isNow ? 'ink' : 'line', lineWidth: isNow ? 2.5 : 1, radius: 15 }),
      text(NAMES[job], centreOf(box), { size: 14, bold: isNow }),
    ];
  });
}

/** The grid once the first `done` jobs are done, above a row that names them all. */
export function stagePicture(grid: Grid, newHead: Cell, jobs: Job[], done: number): Picture {
  const layout = { x: (WIDTH - grid[0].length * SIZE) / 2, y: AXIS, size: SIZE };
  const bottom = AXIS + grid.length * SIZE;
  const isTailKnown = jobs.slice(0, done).includes('find');
  const shapes = [
    ...drawArea(afterJobs(grid, newHead, jobs.slice(0, done)), layout),
    drawTarget(layout, newHead),
    ...(isTailKnown ? [highlight(cellBox(layout, findTail(grid)))] : []),
    ...drawJobs(jobs, done, bottom + 12),
  ];
  return { width: WIDTH, height: bottom + 46, shapes };
}

export function stageSlider<State extends { done: number }>(state: State): FigureControl<State> {
  const label = { en: 'Jobs done', zh: '做到第几步' };
  const set = (done: number): State => ({ ...state, done });
  return { kind: 'slider', label, value: state.done, min: 0, max: 4, set };
}
