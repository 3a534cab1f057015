import type { GameEvent } from '#games/engine/game.ts';
import { cellsOf, sameCell } from '#games/engine/grid.ts';
import { nextSeed, randomIndex, seededRandom, type Random } from '#games/engine/random.ts';
import type { Cell } from '#games/engine/types.ts';
import { letterFor } from '#games/snake/keys.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { frame } from '#games/snake/rules/frame.ts';
import { startup } from '#games/snake/rules/startup.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import type { SnakeGame } from '#games/snake/types.ts';
import { isBlocked } from '../shared/moves.ts';

const STARS = 10;
export const RUN_TICKS = 20 * 60;
export const BEAT_TICKS = 12;

/** A short run for stars, and beside it a score typed by hand. */
export interface StarRun {
  snake: SnakeGame;
  trail: Cell | null;
  turns: string[];
  stars: Cell[];
  isUnderWay: boolean;
  ticksRun: number;
  typed: string;
  seed: number;
}

export function startRun(random: Random, typed = '85'): StarRun {
  const grid = startup(ROWS, COLS);
  const free = cellsOf(grid).filter((cell) => cell.value === 0);
  const stars = Array.from({ length: STARS }, () => {
    const [{ row, col }] = free.splice(randomIndex(random, free.length), 1);
    return { row, col };
  });
  const waiting = { trail: null, turns: [], isUnderWay: false, ticksRun: 0 };
  return { ...waiting, snake: { grid, direction: 'right' }, stars, typed, seed: nextSeed(random) };
}

export function hasEnded(run: StarRun): boolean {
  return run.ticksRun >= RUN_TICKS || run.stars.length === 0;
}

export function percentOf(run: StarRun): number {
  return ((STARS - run.stars.length) * 100) / STARS;
}

function tick(run: StarRun): StarRun {
  if (!run.isUnderWay || hasEnded(run)) return run;
  const later = { ...run, ticksRun: run.ticksRun + 1 };
  if (later.ticksRun % BEAT_TICKS !== 0) return later;
  const [key = '', ...turns] = run.turns;
  if (isBlocked(run.snake, key)) return { ...later, turns, trail: null };
  const snake = frame(run.snake, key);
  const head = findHead(snake.grid);
  const stars = run.stars.filter((star) => !sameCell(star, head));
  return { ...later, snake, turns, stars, trail: findTail(run.snake.grid) };
}

function press(run: StarRun, key: string): StarRun {
  if (hasEnded(run)) return key === 'Enter' ? startRun(seededRandom(run.seed), run.typed) : run;
  const isExtra = key === 'Enter' || run.turns.length >= 2 || run.turns.includes(key);
  return { ...run, isUnderWay: true, turns: isExtra ? run.turns : [...run.turns, key] };
}

export function updateRun(run: StarRun, event: GameEvent): StarRun {
  if (event.type === 'tick') return tick(run);
  if (event.type === 'press') return press(run, letterFor(event.key));
  if (event.type === 'tap') return press(run, 'Enter');
  if (event.type === 'input') return { ...run, typed: event.value.slice(0, 40) };
  return run;
}
