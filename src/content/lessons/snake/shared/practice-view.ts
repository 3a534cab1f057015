import { banner } from '#games/engine/draw.ts';
import type { Scene } from '#games/engine/scene.ts';
import { BOARD, drawField, layoutFor } from '#games/snake/draw-board.ts';
import { drawSnake } from '#games/snake/draw-snake.ts';
import { hueOf } from '#games/snake/rules/hue-of.ts';
import { describeSnake } from '#games/snake/words.ts';
import { drawLens, LENS_HEIGHT } from './lens.ts';
import { paceControl, SLIDE_TICKS } from './pace.ts';
import type { Practice, PracticeState } from './practice.ts';

const LOST = { en: 'Off the grid!', zh: '走出网格了！' };
const AGAIN = { en: 'Press Enter or tap to try again', zh: '按回车键或点一下，再试一次' };

export function viewPractice<Rules>(
  practice: Practice<Rules>,
  state: PracticeState,
  rules: Rules,
): Scene {
  const { snake, trail, isLost = false } = state;
  const layout = layoutFor(snake.grid);
  const progress = trail ? Math.min(1, (state.clock + 1) / SLIDE_TICKS) : 1;
  const shapes = [
    ...drawField(snake.grid, layout),
    ...(practice.drawUnder?.(state, rules) ?? []),
    ...drawSnake(snake, layout, {
      hueOf: (value) => practice.hueOf?.(value, rules) ?? hueOf(value),
      slide: { progress, trail },
      face: isLost ? 'dazed' : 'calm',
    }),
    ...(practice.panel?.draw(state, rules) ?? drawLens(snake.grid, state.lens)),
    ...(isLost ? banner({ ...BOARD, height: BOARD.height * 0.42 }, LOST, AGAIN).slice(1) : []),
  ];
  return {
    width: BOARD.width,
    height: BOARD.height + (practice.panel?.height ?? LENS_HEIGHT),
    shapes,
    status: {
      phase: isLost ? 'lost' : 'playing',
      resting: isLost || (state.pace === 'step' && progress === 1),
      description: describeSnake(snake),
      message: state.note,
      controls: [paceControl(state.pace)],
    },
  };
}
