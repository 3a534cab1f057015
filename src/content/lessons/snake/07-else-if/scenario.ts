import type { Words } from '#common/words.ts';
import { banner, polygon, text, tile } from '#games/engine/draw.ts';
import { TICKS_PER_SECOND, type Game } from '#games/engine/game.ts';
import type { Scene, Shape } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { BOARD, drawField, layoutFor, middleOf } from '#games/snake/draw-board.ts';
import { drawSnake } from '#games/snake/draw-snake.ts';
import { STEERING_KEYS, STEERING_PAD } from '#games/snake/keys.ts';
import { hueOf } from '#games/snake/rules/hue-of.ts';
import { describeSnake } from '#games/snake/words.ts';
import { onCircle } from '../shared/wheel.ts';
import { GRADES, readScore, type Grade } from './grades.ts';
import { grade } from './solution.ts';
import { BEAT_TICKS, hasEnded, percentOf, RUN_TICKS, startRun, updateRun } from './star-run.ts';
import type { StarRun } from './star-run.ts';

type Rules = { grade: typeof grade };

const NOT_A_SCORE: Words = {
  en: 'That is not a score. Type a number from 0 to 100, in digits.',
  zh: '这不是一个分数。请用阿拉伯数字输入 0 到 100 之间的数。',
};

function drawStar(centre: Point): Shape {
  const points = Array.from({ length: 10 }, (_, index) =>
    onCircle(centre, index % 2 ? 4 : 8.5, index * 36),
  );
  return polygon(points, { fill: 'yellow', stroke: 'black', lineWidth: 1 });
}

function drawCard(x: number, title: Words, given: Grade | null): Shape[] {
  const box = { x, y: BOARD.height + 30, width: 196, height: 42 };
  const heading = text(title, { x: x + box.width / 2, y: box.y - 14 }, { size: 16, bold: true });
  if (!given) return [heading, ...tile(box, 'purple', '?')];
  const { hue, name } = GRADES[given];
  return [heading, ...tile(box, hue, { en: name.en, zh: `${name.zh} ${given}` })];
}

function view(run: StarRun, rules: Rules): Scene {
  const layout = layoutFor(run.snake.grid);
  const [score, percent, isOver] = [readScore(run.typed), percentOf(run), hasEnded(run)];
  const typedGrade = score === null ? null : rules.grade(score);
  const runGrade = rules.grade(percent);
  const { name } = GRADES[runGrade];
  const seconds = Math.ceil((RUN_TICKS - run.ticksRun) / TICKS_PER_SECOND);
  const progress = run.trail && !isOver ? ((run.ticksRun % BEAT_TICKS) + 1) / BEAT_TICKS : 1;
  const shown = score === null ? '?' : String(score).slice(0, 6);
  const result = { en: `${percent}%: ${name.en}`, zh: `${percent}%：${name.zh}` };
  const again = { en: 'Press Enter or tap to run again', zh: '按回车键或点一下，再跑一次' };
  const typedName = typedGrade ? GRADES[typedGrade].name : { en: 'none', zh: '无' };
  const snake = describeSnake(run.snake);
  return {
    width: BOARD.width,
    height: BOARD.height + 76,
    shapes: [
      ...drawField(run.snake.grid, layout),
      ...run.stars.map((star) => drawStar(middleOf(layout, star))),
      ...drawSnake(run.snake, layout, { hueOf, slide: { progress, trail: run.trail } }),
      ...drawCard(4, { en: `Typed score: ${shown}`, zh: `输入的分数：${shown}` }, typedGrade),
      ...drawCard(
        213,
        {
          en: `Stars: ${percent}% · ${seconds} s left`,
          zh: `星星：${percent}% · 剩 ${seconds} 秒`,
        },
        runGrade,
      ),
      ...(isOver ? banner(BOARD, result, again) : []),
    ],
    status: {
      phase: isOver ? 'won' : 'playing',
      resting: isOver || !run.isUnderWay,
      description: {
        en: `Grade of the typed score: ${typedName.en}. Stars reached, ${result.en}. ${snake.en}`,
        zh: `输入的分数，等级：${typedName.zh}。摘到的星星，${result.zh}。${snake.zh}`,
      },
      message: score === null && run.typed.trim() !== '' ? NOT_A_SCORE : undefined,
      controls: [
        { kind: 'text', name: 'score', value: run.typed, label: { en: 'Score', zh: '分数' } },
      ],
    },
  };
}

export const game: Game<StarRun, Rules> = {
  manual: {
    help: {
      en: 'Type a score, or steer with W A S D or the arrow keys to reach the stars in 20 seconds.',
      zh: '输入一个分数；或者用 W A S D、方向键转向，在 20 秒内去摘星星。',
    },
    keys: [...STEERING_KEYS, 'Enter'],
    pad: STEERING_PAD,
    swipe: true,
    ticksPerStep: BEAT_TICKS,
  },
  rules: { grade },
  start: (random) => startRun(random),
  update: updateRun,
  view,
};
