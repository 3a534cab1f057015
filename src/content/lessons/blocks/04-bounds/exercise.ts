import { aWholeNumber, defineExercise, recordOf } from '#authoring/exercise.ts';
import { LOOSE_SQUARE, PIECES } from '#games/blocks/pieces.ts';
import type { Bounds } from '#games/blocks/rulebook.ts';
import { bounds } from '#games/blocks/rules/bounds.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { gridFrom } from '#games/engine/grid.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Grid } from '#games/engine/types.ts';
import { ABOUT_BAR, BAR, firstThree, ONLY_THREE } from '../only-three.ts';
import { code, drawCountedGrid } from '../pictures.ts';
import { randomPattern } from '../samples.ts';
import { drawBounds, scenario } from './scenario.ts';

function drawSides(sides: Bounds, other: Bounds, grid: Grid): Picture {
  const layout = { x: 30, y: 26, size: 84 / grid.length };
  const lines = (['top', 'left', 'bottom', 'right'] as const).map((name, index) => {
    const differs = sides[name] !== other[name];
    const words = `${name}: ${sides[name]}${differs ? ' ×' : ''}`;
    return code(words, { x: 126, y: 32 + index * 24 }, differs ? 'red-text' : 'ink', 15);
  });
  const shapes = [
    ...drawCountedGrid({ grid, hue: 'blue' }, layout),
    drawBounds(layout, sides),
    ...lines,
  ];
  return { width: 232, height: 122, shapes };
}

export const exercise = defineExercise({
  solution: bounds,
  returns: recordOf({
    top: aWholeNumber,
    left: aWholeNumber,
    bottom: aWholeNumber,
    right: aWholeNumber,
  }),
  scenario,
  hue: 'blue',
  cases: [
    { about: { en: 'An empty column on the right', zh: '右边空一列' }, args: [PIECES.stick.grid] },
    { about: { en: 'An empty row at the top', zh: '上边空一行' }, args: [gridFrom('000/111/100')] },
    { about: { en: 'An empty column on the left', zh: '左边空一列' }, args: [PIECES.hook.grid] },
    { about: { en: 'An empty row at the bottom', zh: '下边空一行' }, args: [PIECES.step.grid] },
    { about: { en: 'The square', zh: '正方形' }, args: [LOOSE_SQUARE.grid] },
    { about: { en: 'One block in a corner', zh: '角上只有一格' }, args: [gridFrom('000/000/001')] },
    { about: ABOUT_BAR, args: [BAR] },
  ],
  generate: (random) => [randomPattern(random, 3)],
  mistakes: [
    { ...ONLY_THREE, like: (piece) => bounds(firstThree(piece)) },
    {
      id: 'never-moves',
      like(piece) {
        const last = piece.length - 1;
        return { top: bounds(piece).top, left: 0, bottom: last, right: last };
      },
      message: {
        en: 'Only `top` ever changes. The other three each need an `if`, and a starting value that any block can beat.',
        zh: '只有 `top` 会变。另外三个也各需要一个 `if`，初始值也要改，让任何小方格都能打破这个纪录。',
      },
    },
    {
      id: 'one-too-far',
      like(piece) {
        const sides = bounds(piece);
        return { ...sides, bottom: sides.bottom + 1, right: sides.right + 1 };
      },
      message: {
        en: '`bottom` and `right` are one too big. They name the last row and column that hold a block, not the ones after.',
        zh: '`bottom` 和 `right` 都大了 1。它们是最后一个有小方格的行和列，不是再往后的那一个。',
      },
    },
    {
      id: 'last-block',
      like: (piece) => ({ ...bounds(piece), right: filledCells(piece).at(-1)?.col ?? 0 }),
      message: {
        en: 'The last block you visit is not always the furthest right. Change `right` only when `col > right`.',
        zh: '最后看到的小方格不一定在最右边。只有 `col > right` 的时候才改 `right`。',
      },
    },
    {
      id: 'left-stuck',
      like: (piece) => ({ ...bounds(piece), left: 0 }),
      message: {
        en: '`left` is always 0. No column is smaller than 0, so start it at `piece.length`, like `top`.',
        zh: '`left` 永远是 0。没有比 0 更小的列号，所以要像 `top` 那样从 `piece.length` 开始。',
      },
    },
  ],
  drawResult: drawSides,
});
