import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import type { Move } from '#games/aeroplane/types.ts';
import { highlight } from '#games/engine/draw-grid.ts';
import { rect, text } from '#games/engine/draw.ts';
import type { Box, Shape } from '#games/engine/scene.ts';
import { winChart } from './chart.ts';
import { byScore, GAMES, STRATEGIES, winsOf } from './tournament.ts';

interface Bonuses {
  capture: number;
  takeOff: number;
}

const CHOICES: { move: Move; name: Words }[] = [
  { move: { from: 19, to: 29, captures: 0 }, name: { en: 'a jump', zh: '跳格' } },
  { move: { from: 10, to: 16, captures: 1 }, name: { en: 'a hit', zh: '击落' } },
  { move: { from: -2, to: -1, captures: 0 }, name: { en: 'a take-off', zh: '起飞' } },
];

function bonusFor(move: Move, { capture, takeOff }: Bonuses): number {
  return capture * move.captures + (move.from === -2 ? takeOff : 0);
}

const rowBox = (index: number): Box => ({ x: 3, y: 3 + index * 58, width: 380, height: 54 });

function drawChoice(index: number, bonuses: Bonuses): Shape[] {
  const { move, name } = CHOICES[index];
  const y = rowBox(index).y + 27;
  const [gain, bonus] = [move.to - move.from, bonusFor(move, bonuses)];
  const bar = { x: 136, y: y - 12, height: 24 };
  return [
    text(`[${index}]`, { x: 24, y }, { size: 15, mono: true, fill: 'muted' }),
    text(name, { x: 46, y: y - 10 }, { size: 15, bold: true, align: 'left' }),
    text(`${move.from} → ${move.to}`, { x: 46, y: y + 11 }, { size: 14, align: 'left' }),
    rect(
      { ...bar, width: (gain + bonus) * 4.4 },
      { fill: 'yellow', radius: 4, id: `sum-${index}` },
    ),
    rect({ ...bar, width: gain * 4.4 }, { fill: 'red', radius: 4 }),
    text(`${gain} + ${bonus}`, { x: 374, y }, { size: 16, bold: true, align: 'right' }),
  ];
}

export const scores = defineFigure<Bonuses>({
  start: { capture: 12, takeOff: 8 },
  view(bonuses) {
    const score = (move: Move): number => move.to - move.from + bonusFor(move, bonuses);
    const best = byScore(score)(CHOICES.map(({ move }) => move));
    const top = score(CHOICES[best].move);
    return {
      width: 386,
      height: 176,
      shapes: [
        ...CHOICES.flatMap((_, index) => drawChoice(index, bonuses)),
        highlight(rowBox(best), 'best'),
      ],
      caption: {
        en: `Squares gained, plus a bonus. The top score is ${top}, so the answer is index ${best}.`,
        zh: `分数是前进的格数加上奖励。最高分是 ${top}，所以返回下标 ${best}。`,
      },
      controls: [
        {
          kind: 'slider',
          label: { en: 'Bonus for a hit', zh: '击落的奖励' },
          value: bonuses.capture,
          min: 0,
          max: 30,
          set: (capture) => ({ ...bonuses, capture }),
        },
        {
          kind: 'slider',
          label: { en: 'Bonus for a take-off', zh: '起飞的奖励' },
          value: bonuses.takeOff,
          min: 0,
          max: 30,
          set: (takeOff) => ({ ...bonuses, takeOff }),
        },
      ],
    };
  },
});

interface Tally {
  games: number;
  wins: number[];
  running: boolean;
}

const BATCH = 20;

function afterBatch({ games, wins, running }: Tally): Tally {
  const more = STRATEGIES.map(({ choose }, index) => wins[index] + winsOf(choose, BATCH, games));
  return { games: games + BATCH, wins: more, running: running && games + BATCH < GAMES };
}

const UNPLAYED: Tally = { games: 0, wins: STRATEGIES.map(() => 0), running: false };

export const contest = defineFigure<Tally>({
  start: afterBatch(afterBatch(UNPLAYED)),
  view(tally) {
    const { games, wins, running } = tally;
    return {
      ...winChart(
        STRATEGIES.map(({ name }, index) => ({ name, percent: (100 * wins[index]) / games })),
      ),
      caption: {
        en: `Each has played ${games} games against three random players.`,
        zh: `每种策略都和三位随机玩家下了 ${games} 局。`,
      },
      controls: [
        {
          kind: 'button',
          label: { en: `Play ${GAMES} games`, zh: `下 ${GAMES} 局` },
          next: () => afterBatch({ ...UNPLAYED, running: true }),
        },
      ],
      after: running ? { ms: 60, next: () => afterBatch(tally) } : undefined,
    };
  },
});

export const prediction = definePrediction({
  answer: () =>
    STRATEGIES[1].choose([
      { from: -2, to: -1, captures: 0 },
      { from: 40, to: 46, captures: 1 },
      { from: 11, to: 33, captures: 0 },
    ]),
  choices: [0, 1, 2],
});
