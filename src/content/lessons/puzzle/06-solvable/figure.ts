import { defineFigure, definePrediction, type Spot } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { cellBox, highlight, type GridLayout } from '#games/engine/draw-grid.ts';
import { bow, centreOf, line, text } from '#games/engine/draw.ts';
import type { Paint, Shape } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { PLACES, slidesFrom, type Board } from '#games/puzzle/board.ts';
import { drawBoard } from '#games/puzzle/draw-board.ts';
import { slide } from '#games/puzzle/rules/slide.ts';
import { boardFrom, swapped } from '../boards.ts';
import { arrayPicture, drawArray, drawCode, drawIndexes, slotBox } from '../draw-array.ts';
import { inversionsOf, pairsOf } from './inversions.ts';

interface Change {
  before: Board;
  board: Board;
}

const INVERTED: Paint = { stroke: 'purple-text', lineWidth: 2.5 };
const TRAY = { x: 24, y: 8, size: 48 };
const START = boardFrom('123/405/876');

function drawArc(row: GridLayout, [i, j]: [number, number], paint: Paint): Shape {
  const above = (index: number): Point => ({ x: centreOf(slotBox(row, index)).x, y: row.y - 1 });
  return line(bow(above(i), above(j), 10 + (j - i) * 8), paint);
}

function slideSpots(board: Board): Spot<Change>[] {
  return PLACES.flatMap((place, index) => {
    const slides = slidesFrom(board, place);
    if (slides.length !== 1) return [];
    const label = { en: `Slide tile ${board[index]}`, zh: `滑动方块 ${board[index]}` };
    const next = (): Change => ({ before: board, board: slide(board, slides[0]) });
    return [{ ...cellBox(TRAY, place), label, next }];
  });
}

function changeCaption({ before, board }: Change): Words {
  const [was, now] = [before, board].map((tiles) => inversionsOf(tiles).length);
  const gapMoved = Math.abs(board.indexOf(0) - before.indexOf(0));
  const count = `${was} → ${now}`;
  if (gapMoved === 1) {
    return {
      en: `Sideways, the tile passes no other: ${count}.`,
      zh: `左右滑，不会越过别的方块：${count}。`,
    };
  }
  if (gapMoved === 3) {
    return {
      en: `Up or down, the tile passes two others: ${count}.`,
      zh: `上下滑，会越过两个方块：${count}。`,
    };
  }
  return was === now
    ? {
        en: `Each arc is an inversion, and there are ${now}. Slide a tile.`,
        zh: `每条弧线是一个逆序对，共 ${now} 个。滑动一个方块试试。`,
      }
    : {
        en: `Only cheating turns odd and even round: ${count}.`,
        zh: `只有犯规才能改变奇偶：${count}。`,
      };
}

/** Inversions as arcs, on a board that can be played. */
export const arcs = defineFigure<Change>({
  start: { before: START, board: START },
  view(change) {
    const { board } = change;
    const row = { x: 10, y: 226, size: 40 };
    const pairs = inversionsOf(board);
    const parity =
      pairs.length % 2 === 0
        ? { en: 'even: can be solved', zh: '偶数：有解' }
        : { en: 'odd: impossible', zh: '奇数：无解' };
    return {
      width: 380,
      height: 270,
      shapes: [
        ...drawBoard(board, TRAY, 'tray'),
        text({ en: 'inversions', zh: '逆序对' }, { x: 280, y: 34 }, { size: 15, fill: 'muted' }),
        text(String(pairs.length), { x: 280, y: 76 }, { size: 46, bold: true }),
        text(parity, { x: 280, y: 120 }, { size: 16, bold: true }),
        ...pairs.map((pair) => drawArc(row, pair, INVERTED)),
        ...drawArray(board, row, 'row'),
      ],
      caption: changeCaption(change),
      spots: slideSpots(board),
      controls: [
        {
          kind: 'button',
          label: { en: 'Cheat: swap 7 and 8', zh: '犯规：对调 7 和 8' },
          next: () => ({
            before: board,
            board: swapped(board, board.indexOf(7), board.indexOf(8)),
          }),
        },
      ],
    };
  },
});

const SHORT = [3, 1, 0, 4, 2];
const PAIRS = pairsOf(SHORT.length);

function pairCaption(first: number, second: number): Words {
  if (first === 0 || second === 0) {
    return { en: 'One of them is the gap: skip it.', zh: '其中一个是空位，跳过。' };
  }
  return first > second
    ? {
        en: `${first} comes before ${second}: an inversion.`,
        zh: `${first} 排在 ${second} 前面：是逆序对。`,
      }
    : { en: `${first} and ${second} are in order.`, zh: `${first} 和 ${second} 顺序没错。` };
}

/** Two nested loops visit every pair of a short row. */
export const everyPair = defineFigure<number>({
  start: 3,
  view(turn) {
    const row = { x: 50, y: 76, size: 56 };
    const [i, j] = PAIRS[turn];
    const found = inversionsOf(SHORT).filter(([a, b]) => a < i || (a === i && b <= j));
    const name = (label: string, index: number): Shape => {
      const at = { x: centreOf(slotBox(row, index)).x, y: 164 };
      return text(label, at, { size: 17, mono: true, bold: true, id: label });
    };
    return {
      width: 380,
      height: 178,
      shapes: [
        drawCode(`inversions: ${found.length}`, { x: 190, y: 14 }),
        drawArc(row, [i, j], { stroke: 'muted', lineWidth: 1.5, dash: 4 }),
        ...found.map((pair) => drawArc(row, pair, INVERTED)),
        ...drawArray(SHORT, row),
        ...drawIndexes(SHORT.length, row),
        highlight(slotBox(row, i), 'first'),
        highlight(slotBox(row, j), 'second'),
        name('i', i),
        name('j', j),
      ],
      caption: pairCaption(SHORT[i], SHORT[j]),
      controls: [
        {
          kind: 'slider',
          label: { en: 'Pair', zh: '第几对' },
          value: turn + 1,
          min: 1,
          max: PAIRS.length,
          set: (value) => value - 1,
        },
      ],
    };
  },
});

const QUESTION = boardFrom('142/305/687');

export const prediction = definePrediction({
  answer: () => inversionsOf(QUESTION).length,
  choices: [2, 3, 4, 7],
  picture: { ...arrayPicture(QUESTION), description: QUESTION.join(', ') },
});
