import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { rect, text } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { ARROW_KEYS, DIRECTIONS, type Board } from '#games/puzzle/board.ts';
import { drawBoard } from '#games/puzzle/draw-board.ts';
import { directionForKey } from '#games/puzzle/rules/direction-for-key.ts';
import { isSolved } from '#games/puzzle/rules/is-solved.ts';
import { slide } from '#games/puzzle/rules/slide.ts';
import { ARROWS, boardFrom } from '../boards.ts';
import { asCode, drawLoop, tileMoved, type Lap } from './loop.ts';

interface Trip {
  before: Board;
  after: Board;
  lap: Lap;
  lit: number;
}

function press(before: Board, key: string): Trip {
  const direction = directionForKey(key);
  const after = direction ? slide(before, direction) : before;
  const lap = { key, direction, tile: tileMoved(before, after), solved: isSolved(after) };
  return { before, after, lap, lit: 0 };
}

function storyOf({ key, direction, tile, solved }: Lap): Words[] {
  const [name, way] = [asCode(key), asCode(direction)];
  return [
    { en: `The key \`${name}\` goes down.`, zh: `按下了 \`${name}\` 键。` },
    {
      en: `The game turns \`${name}\` into \`${way}\`.`,
      zh: `游戏把 \`${name}\` 变成 \`${way}\`。`,
    },
    tile
      ? { en: `Tile ${tile} is drawn in its new place.`, zh: `方块 ${tile} 被画到了新位置。` }
      : { en: 'Nothing can move, so the picture stays.', zh: '没有方块能动，画面不变。' },
    solved
      ? { en: 'Every tile is home. You win!', zh: '方块全部归位，你赢了！' }
      : {
          en: 'Not solved yet. Choose a key to go round again.',
          zh: '还没排好。选一个键，再转一圈。',
        },
  ];
}

/** One key's trip round the loop, slowed down. */
export const loop = defineFigure<Trip>({
  start: { ...press(boardFrom('123/045/786'), 'ArrowLeft'), lit: 3 },
  view: (trip) => ({
    width: 390,
    height: 256,
    shapes: [
      ...drawBoard(trip.lit < 2 ? trip.before : trip.after, { x: 10, y: 38, size: 60 }, 'tile'),
      ...drawLoop(216, 3, trip.lap, trip.lit),
    ],
    caption: storyOf(trip.lap)[trip.lit],
    controls: DIRECTIONS.map((direction) => ({
      kind: 'button',
      label: ARROWS[direction],
      next: () => press(trip.after, ARROW_KEYS[direction]),
    })),
    after: trip.lit < 3 ? { ms: 900, next: () => ({ ...trip, lit: trip.lit + 1 }) } : undefined,
  }),
});

const KEYS = ['ArrowUp', 'ArrowDown', 'Enter'];
const LINES = [
  "if (key === 'ArrowUp') return 'up';",
  "if (key === 'ArrowDown') return 'down';",
  'return null;',
];
const FATES = [
  { en: 'no ↓', zh: '不是 ↓' },
  { en: 'stop', zh: '结束' },
  { en: 'not run', zh: '不执行' },
];

/** A key falls through the lines until one of them returns. */
export const questions = defineFigure<number>({
  start: 1,
  view(chosen) {
    const [key, result] = [KEYS[chosen], directionForKey(KEYS[chosen])].map(asCode);
    const lines = LINES.flatMap((code, index): Shape[] => {
      const y = 52 + index * 40;
      const fill = index > chosen ? 'muted' : 'ink';
      const fate = FATES[Math.sign(index - chosen) + 1];
      return [
        text(code, { x: 12, y }, { size: 14, mono: true, align: 'left', fill }),
        text(fate, { x: 410, y }, { size: 14, align: 'right', bold: index === chosen, fill }),
      ];
    });
    const bar = { x: 2, y: 35 + chosen * 40, width: 416, height: 34 };
    const style = { size: 16, bold: true } as const;
    return {
      width: 420,
      height: 186,
      shapes: [
        text({ en: `In: ${key}`, zh: `传入：${key}` }, { x: 210, y: 14 }, style),
        rect(bar, { fill: 'orange-soft', stroke: 'orange-deep', radius: 9, id: 'bar' }),
        ...lines,
        text({ en: `Out: ${result}`, zh: `返回：${result}` }, { x: 210, y: 170 }, style),
      ],
      caption: {
        en: `With \`${key}\`, line ${chosen + 1} returns \`${result}\` and the function ends.`,
        zh: `传入 \`${key}\` 时，第 ${chosen + 1} 行返回 \`${result}\`，函数就此结束。`,
      },
      controls: [
        { kind: 'choice', label: 'key', value: chosen, options: KEYS, set: (index) => index },
      ],
    };
  },
});

export const prediction = definePrediction<string | null>({
  answer: () => directionForKey('arrowup'),
  choices: ['up', 'down', null],
});
