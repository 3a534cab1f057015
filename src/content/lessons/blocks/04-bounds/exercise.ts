import { aWholeNumber, defineExercise, recordOf } from '#authoring/exercise.ts';
import { LOOSE_SQUARE, PIECES } from '#games/blocks/pieces.ts';
import type { Bounds } from '#games/blocks/rulebook.ts';
import { bounds } from '#games/blocks/rules/bounds.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { cellsOf, emptyGrid, gridFrom } from '#games/engine/grid.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Grid } from '#games/engine/types.ts';
import { ABOUT_BAR, BAR, onlyThree } from '../only-three.ts';
import { code, drawCountedGrid } from '../pictures.ts';
import { everySize, everyTurn, oneBlock, randomPattern } from '../samples.ts';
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

/** Two blocks anywhere in a 4×4 grid, so that the second beats or misses each record of the first. */
function everyPair(): Grid[] {
  const cells = cellsOf(emptyGrid(4, 4));
  return cells.flatMap((first, index) =>
    cells.slice(index + 1).map(({ row, col }) => {
      const piece = oneBlock(4, 4, first);
      piece[row][col] = 1;
      return piece;
    }),
  );
}

/** The rule, but with some sides always at the edge of the grid. */
function stuck(...sides: (keyof Bounds)[]) {
  return (piece: Grid): Bounds => {
    const found = bounds(piece);
    for (const side of sides) found[side] = side === 'left' ? 0 : piece.length - 1;
    return found;
  };
}

/** The rule, but with some sides taken from whichever block comes last. */
function fromLastBlock(...sides: (keyof Bounds)[]) {
  return (piece: Grid): Bounds => {
    const found = bounds(piece);
    for (const { col } of filledCells(piece)) for (const side of sides) found[side] = col;
    return found;
  };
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
  edges: () => [...everyTurn(), ...everySize(), ...everyPair()].map((piece): [Grid] => [piece]),
  generate: (random) => [randomPattern(random, 6)],
  mistakes: [
    ...onlyThree((seen) => (piece: Grid) => bounds(seen(piece))),
    {
      id: 'never-moves',
      like: stuck('left', 'bottom', 'right'),
      message: {
        en: 'Only `top` follows the blocks: the other three stay at the edges of the grid. Each needs an `if`, and a starting value that any block can beat.',
        zh: '只有 `top` 跟着小方格走，另外三个一直停在网格边上。它们各需要一个 `if`，初始值也要让任何小方格都能打破这个纪录。',
      },
    },
    ...[stuck('left'), stuck('left', 'bottom'), stuck('left', 'right')].map((like) => ({
      id: 'left-stuck',
      like,
      message: {
        en: '`left` is always 0. Like `top`, it needs an `if`, and a start that any block can beat: `piece.length`.',
        zh: '`left` 永远是 0。它和 `top` 一样，既要有一个 `if`，也要从任何小方格都能打破的纪录开始：`piece.length`。',
      },
    })),
    ...[stuck('right'), stuck('bottom', 'right')].map((like) => ({
      id: 'right-stuck',
      like,
      message: {
        en: '`right` is always the grid’s last column, even an empty one. It needs an `if`, and a start that any block can beat: `-1`.',
        zh: '`right` 永远是网格的最后一列，哪怕那一列是空的。它既要有一个 `if`，也要从任何小方格都能打破的纪录开始：`-1`。',
      },
    })),
    {
      id: 'bottom-stuck',
      like: stuck('bottom'),
      message: {
        en: '`bottom` is always the grid’s last row, even an empty one. It needs an `if`, and a start that any block can beat: `-1`.',
        zh: '`bottom` 永远是网格的最后一行，哪怕那一行是空的。它既要有一个 `if`，也要从任何小方格都能打破的纪录开始：`-1`。',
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
    ...[fromLastBlock('right'), fromLastBlock('left', 'right')].map((like) => ({
      id: 'last-block',
      like,
      message: {
        en: '`right` is always the column of the last block, which is not always the furthest right. Change a record only when it is beaten: `col > right`.',
        zh: '`right` 总是最后一个小方格的列号，可它不一定在最右边。纪录被打破了才改：`col > right`。',
      },
    })),
  ],
  signs: [
    {
      id: 'other-side',
      when: () => true,
      seen: {
        en: 'The sides marked × are out of place. Each side is the outermost row or column that holds a block, counted from 0.',
        zh: '标着 × 的边位置不对。每条边都应该是最靠外的、有小方格的那一行或那一列，从 0 数起。',
      },
    },
  ],
  drawResult: drawSides,
});
