import { aNumber, defineExercise } from '#authoring/exercise.ts';
import { line, polygon, text } from '#games/engine/draw.ts';
import { randomIndex } from '#games/engine/random.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { between } from '#games/puzzle/rules/between.ts';
import { scenario } from './scenario.ts';

type Args = [from: number, to: number, progress: number];

/** The trip as a line from `from` to `to`, with a pointer at the result. */
function tripPicture(result: number, from: number, to: number): Picture {
  const [low, high] = [Math.min(from, to, result), Math.max(from, to, result)];
  const xOf = (value: number): number =>
    low === high ? 64 : between(22, 106, (value - low) / (high - low));
  const onLine = (x: number): Point => ({ x, y: 36 });
  const x = xOf(result);
  const pointer = [-7, 7, 0].map((aside) => ({ x: x + aside, y: aside ? 20 : 32 }));
  return {
    width: 128,
    height: 60,
    shapes: [
      line([8, 120].map(onLine), { stroke: 'line', lineWidth: 2 }),
      line([from, to].map(xOf).map(onLine), { stroke: 'orange-deep', lineWidth: 5 }),
      polygon(pointer, { fill: 'ink' }),
      text(String(Number(result.toPrecision(5))), { x, y: 10 }, { size: 15, bold: true }),
      ...[from, to].map((value) =>
        text(String(value), { x: xOf(value), y: 51 }, { size: 13, fill: 'muted' }),
      ),
    ],
  };
}

/** Forwards, backwards, through 0, very short and very long: each at and near both ends. */
function edges(): Args[] {
  const trips = [
    [0, 10],
    [10, 0],
    [-20, 20],
    [20, -20],
    [1.5, 2],
    [0, 5000],
  ];
  return trips.flatMap(([from, to]) =>
    [0, 0.001, 0.25, 0.5, 0.75, 0.999, 1].map((progress): Args => [from, to, progress]),
  );
}

export const exercise = defineExercise({
  solution: between,
  returns: aNumber,
  scenario,
  hue: 'orange',
  cases: [
    { about: { en: 'Halfway', zh: '走到一半' }, args: [100, 300, 0.5] },
    { about: { en: 'At the start', zh: '刚出发' }, args: [100, 300, 0] },
    { about: { en: 'At the end', zh: '到终点' }, args: [100, 300, 1] },
    { about: { en: 'A quarter of the way', zh: '走了四分之一' }, args: [20, 60, 0.25] },
    { about: { en: 'Going backwards', zh: '往回走' }, args: [300, 100, 0.25] },
    { about: { en: 'Going nowhere', zh: '原地不动' }, args: [80, 80, 0.7] },
  ],
  edges,
  generate: (random): Args => [
    randomIndex(random, 400) - 50,
    randomIndex(random, 400) - 50,
    randomIndex(random, 101) / 100,
  ],
  // Sums done in another order may differ in their last digits.
  accepts: (yours, expected) => Math.abs(yours - expected) < 1e-6,
  mistakes: [
    {
      id: 'jumps',
      like: (_from, to) => to,
      message: {
        en: 'The answer is always `to`, so the tile jumps straight there. It should depend on `progress`.',
        zh: '结果总是 `to`，所以方块一下子就跳过去了。结果应该随着 `progress` 变化。',
      },
    },
    {
      id: 'no-start',
      like: (from, to, progress) => (to - from) * progress,
      message: {
        en: 'That is how far the tile has come, not where it is. Add it to `from`.',
        zh: '这是方块已经走了多远，还不是它在哪里。要再加上 `from`。',
      },
    },
    {
      id: 'whole-target',
      like: (from, to, progress) => from + to * progress,
      message: {
        en: 'The tile travels as if the trip were `to` long. Its length is really `to - from`.',
        zh: '方块把 `to` 当成全程来走了。全程的长度其实是 `to - from`。',
      },
    },
    {
      id: 'no-brackets',
      like: (from, to, progress) => from + to - from * progress,
      message: {
        en: 'Only `from` is multiplied by `progress`, and the whole trip should be. `*` is done before `-`, so `to - from` needs brackets round it.',
        zh: '只有 `from` 乘了 `progress`，该乘的却是全程。先乘除，后加减，所以 `to - from` 要加上括号。',
      },
    },
    {
      id: 'runs-away',
      like: (from, to, progress) => from + (from - to) * progress,
      message: {
        en: 'The tile sets off the wrong way. The trip is the end minus the start: `to - from`.',
        zh: '方块朝反方向出发了。全程是终点减起点：`to - from`。',
      },
    },
    {
      id: 'forwards-only',
      like: (from, to, progress) => from + Math.abs(to - from) * progress,
      message: {
        en: 'Trips to the left go right instead. Let `to - from` be negative: its sign is the direction.',
        zh: '该往左走的也往右走了。`to - from` 是负数也没关系，正负号正好表示方向。',
      },
    },
    {
      id: 'from-zero',
      like: (_from, to, progress) => to * progress,
      message: {
        en: 'The tile always sets off from 0. It should start at `from`, and cover a part of the trip, `to - from`.',
        zh: '方块总是从 0 出发。它应该从 `from` 出发，再走完全程 `to - from` 的一部分。',
      },
    },
    {
      id: 'always-halfway',
      like: (from, to) => (from + to) / 2,
      message: {
        en: 'The answer is always the halfway point. It should depend on `progress`, which is only sometimes 0.5.',
        zh: '结果总是正中间那一点。它应该随着 `progress` 变化，而 `progress` 不总是 0.5。',
      },
    },
    ...[Math.round, Math.floor].map((round) => ({
      id: 'rounded',
      like: (...args: Args) => round(between(...args)),
      message: {
        en: 'The position is rounded to a whole number. Keep the fraction: a tile can be drawn between two pixels.',
        zh: '位置被取成了整数。小数要留着：方块可以画在两个像素之间。',
      },
    })),
  ],
  signs: [
    {
      id: 'wrong-start',
      when: (_yours, _expected, _from, _to, progress) => progress === 0,
      seen: {
        en: 'When `progress` is 0 the tile has not set off, so it should be at `from`.',
        zh: '`progress` 是 0 时，方块还没出发，应该在 `from`。',
      },
    },
    {
      id: 'wrong-end',
      when: (_yours, _expected, _from, _to, progress) => progress === 1,
      seen: {
        en: 'When `progress` is 1 the tile has arrived, so it should be at `to`.',
        zh: '`progress` 是 1 时，方块已经到了，应该在 `to`。',
      },
    },
    {
      id: 'wrong-part',
      when: () => true,
      seen: {
        en: 'The tile is not where it should be. `progress` is the part of the trip from `from` to `to` that is behind it.',
        zh: '方块的位置不对。从 `from` 到 `to` 是全程，`progress` 表示已经走完了其中的几分之几。',
      },
    },
  ],
  drawResult: (result, _other, from, to) => tripPicture(result, from, to),
});
