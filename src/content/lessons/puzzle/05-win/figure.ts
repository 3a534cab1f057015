import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { highlight } from '#games/engine/draw-grid.ts';
import { centreOf, text } from '#games/engine/draw.ts';
import type { Board } from '#games/puzzle/board.ts';
import { drawBoard } from '#games/puzzle/draw-board.ts';
import { isSolved } from '#games/puzzle/rules/is-solved.ts';
import { boardFrom, describedBoard } from '../boards.ts';
import { drawArray, drawCode, drawIndexes, slotBox } from '../draw-array.ts';

const BOARDS = [
  { name: { en: 'Nearly', zh: '差一点' }, board: boardFrom('123/405/786') },
  { name: { en: 'Jumbled', zh: '很乱' }, board: boardFrom('724/506/831') },
  { name: { en: 'Solved', zh: '排好了' }, board: boardFrom('123/456/780') },
];

/** How many places the game's own `isSolved` reads before it answers. */
function placesRead(board: Board): number {
  let reads = 0;
  const watched = new Proxy(board, {
    get(tiles, index) {
      if (index !== 'length') reads++;
      return Reflect.get(tiles, index);
    },
  });
  isSolved(watched);
  return reads;
}

function captionFor(board: Board, i: number): Words {
  if (board[i] !== i + 1) {
    return {
      en: `Index ${i} should hold ${i + 1}, but holds ${board[i]}. The answer is \`false\`: no need to look further.`,
      zh: `下标 ${i} 上应该是 ${i + 1}，却是 ${board[i]}。答案是 \`false\`，后面不用看了。`,
    };
  }
  return i === 7
    ? {
        en: 'All eight are home. Only now is the answer `true`.',
        zh: '八个全都在家。直到这时，答案才是 `true`。',
      }
    : {
        en: `Tile ${i + 1} is home. Too soon to tell: carry on.`,
        zh: `方块 ${i + 1} 在家。还不能下结论，接着看。`,
      };
}

/** The win test, one tile at a time. */
export const inspect = defineFigure({
  start: { chosen: 0, i: 2 },
  view({ chosen, i }) {
    const { board } = BOARDS[chosen];
    const row = { x: 10, y: 150, size: 40 };
    const isLast = i === placesRead(board) - 1;
    const marks = board.slice(0, i + 1).map((tile, index) => {
      const isHome = tile === index + 1;
      const at = { x: centreOf(slotBox(row, index)).x, y: row.y - 13 };
      const fill = isHome ? 'green-text' : 'red-text';
      return text(isHome ? '✓' : '✗', at, { size: 18, bold: true, fill });
    });
    const answer = isLast ? `return ${isSolved(board)}` : '…';
    return {
      width: 380,
      height: 212,
      shapes: [
        ...drawBoard(board, { x: 16, y: 8, size: 36 }, 'tray'),
        drawCode(`board[${i}] → ${board[i]}`, { x: 256, y: 28 }, 17),
        drawCode(`${i} + 1 → ${i + 1}`, { x: 271, y: 56 }, 17),
        text(answer, { x: 256, y: 94 }, { size: 19, mono: true, bold: true }),
        ...drawArray(board, row, 'row'),
        ...drawIndexes(9, row),
        ...marks,
        highlight(slotBox(row, i), 'here'),
      ],
      caption: captionFor(board, i),
      controls: [
        {
          kind: 'choice',
          label: { en: 'Board', zh: '局面' },
          value: chosen,
          options: BOARDS.map(({ name }) => name),
          set: (index) => ({ chosen: index, i: 0 }),
        },
        {
          kind: 'button',
          label: isLast ? { en: 'Start again', zh: '重来' } : { en: 'Next tile', zh: '下一个' },
          next: () => ({ chosen, i: isLast ? 0 : i + 1 }),
        },
      ],
    };
  },
});

const NEARLY = boardFrom('123/450/786');

export const prediction = definePrediction({
  answer: () => placesRead(NEARLY),
  choices: [1, 5, 6, 8],
  picture: describedBoard(NEARLY),
});
