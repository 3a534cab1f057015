import { bestToShow } from '../engine/best.ts';
import type { GridLayout } from '../engine/draw-grid.ts';
import { banner, circle, place, text } from '../engine/draw.ts';
import type { Stored } from '../engine/game.ts';
import type { Scene, Shape, Status } from '../engine/scene.ts';
import { BOARD, drawApple, drawField, layoutFor, middleOf } from './draw-board.ts';
import { drawSnake, type SnakeLook } from './draw-snake.ts';
import type { SnakeRules } from './rulebook.ts';
import { findHead } from './rules/find-head.ts';
import { beatTicks, ENDING_TICKS, speedOf, type SnakeState } from './state.ts';
import { describeSnake, endMessage } from './words.ts';

const BURST_TICKS = 18;

function faceOf({ phase, food, snake }: SnakeState): SnakeLook['face'] {
  if (phase === 'lost') return 'dazed';
  const head = findHead(snake.grid);
  const isNear = food && Math.abs(food.row - head.row) + Math.abs(food.col - head.col) <= 4;
  return isNear ? 'hungry' : 'calm';
}

/** A new apple pops up while crumbs fly from the last one. */
function drawFood({ food, meal, phase }: SnakeState, layout: GridLayout): Shape[] {
  const progress = meal && phase === 'playing' ? Math.min(1, meal.age / BURST_TICKS) : 1;
  const swell = progress + Math.sin(progress * Math.PI) * 0.7;
  const shapes = food ? drawApple(middleOf(layout, food), layout.size * (0.1 + swell)) : [];
  if (!meal || progress === 1) return shapes;
  const { x, y } = middleOf(layout, meal.cell);
  const reach = layout.size * (0.6 + progress * 1.3);
  for (let crumb = 0; crumb < 8; crumb++) {
    const angle = (crumb * Math.PI) / 4;
    const centre = { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach };
    shapes.push(circle(centre, 3 * (1 - progress), { fill: crumb % 2 ? 'yellow' : 'red' }));
  }
  return shapes;
}

function drawNotice({ phase, clock, score, best }: SnakeState, stored?: Stored): Shape[] {
  if (phase === 'ready') {
    const hint = { en: 'Steer to set off', zh: '选个方向，出发！' };
    const at = { x: BOARD.width / 2, y: BOARD.height * 0.2 };
    return [text(hint, at, { size: 20, bold: true, fill: 'green-text' })];
  }
  if (phase === 'playing' || clock < ENDING_TICKS) return [];
  const again = { en: 'Press Enter or tap to play again', zh: '按回车键或点一下，再来一局' };
  if (phase === 'won') return banner(BOARD, { en: 'No room left!', zh: '全部填满了！' }, again);
  const title =
    stored?.isSaving && score === bestToShow(best, stored, Math.max)
      ? { en: `Your best: ${score}!`, zh: `最高纪录：${score} 分！` }
      : { en: `Ouch! Score: ${score}`, zh: `哎哟！得了 ${score} 分` };
  return banner(BOARD, title, again);
}

function statusOf(state: SnakeState, stored?: Stored): Status {
  const { phase, score, showNumbers } = state;
  const numbers = showNumbers
    ? { en: 'Hide numbers (N)', zh: '隐藏数字（N）' }
    : { en: 'Show numbers (N)', zh: '显示数字（N）' };
  const hasEnded = (phase === 'won' || phase === 'lost') && state.clock >= ENDING_TICKS;
  const best = String(bestToShow(state.best, stored, Math.max) ?? 0);
  return {
    phase: hasEnded ? phase : 'playing',
    resting: phase === 'ready' || hasEnded,
    description: describeSnake(state.snake, state.food),
    message: hasEnded ? endMessage(phase === 'won', score) : undefined,
    counters: [
      { label: { en: 'Score', zh: '得分' }, value: String(score) },
      { label: { en: 'Speed', zh: '速度' }, value: String(speedOf(score)) },
      ...(stored ? [{ label: { en: 'Best', zh: '最高分' }, value: best }] : []),
    ],
    controls: [{ kind: 'button', key: 'n', label: numbers }],
  };
}

export function view(state: SnakeState, rules: SnakeRules, stored?: Stored): Scene {
  const { snake, clock, trail, meal } = state;
  const { width, height } = BOARD;
  const layout = layoutFor(snake.grid);
  const progress = trail ? Math.min(1, (clock + 1) / beatTicks(state.score)) : 1;
  // Once the whole snake has passed over the apple, there is nothing left to bulge.
  const isSwallowing = meal && meal.age < (state.score + 4) * beatTicks(state.score);
  const body = drawSnake(snake, layout, {
    hueOf: rules.hueOf,
    slide: { progress, trail },
    bulge: isSwallowing ? meal.cell : undefined,
    showNumbers: state.showNumbers,
    face: faceOf(state),
  });
  const shake = state.phase === 'lost' ? Math.sin(clock) * 3 * (1 - clock / ENDING_TICKS) : 0;
  const shapes = [
    ...drawField(snake.grid, layout),
    ...drawFood(state, layout),
    ...place({ width, height, shapes: body }, { x: shake, y: 0 }),
    ...drawNotice(state, stored),
  ];
  return { width, height, shapes, status: statusOf(state, stored) };
}
