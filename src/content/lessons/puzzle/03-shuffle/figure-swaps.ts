import { defineFigure } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { highlight } from '#games/engine/draw-grid.ts';
import { arrow, bow, centreOf, rect, text } from '#games/engine/draw.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { drawArray, drawCode, drawIndexes, drawNote, slotBox } from '../draw-array.ts';
import { shuffledSoFar } from './race.ts';

const SIX = [1, 2, 3, 4, 5, 6];
const ROW = { x: 22, y: 66, size: 56 };

const above = (index: number): Point => ({ x: centreOf(slotBox(ROW, index)).x, y: ROW.y - 6 });

function drawName(name: string, index: number): Shape {
  return text(name, { x: above(index).x, y: 154 }, { size: 16, mono: true, bold: true, id: name });
}

/** A tint behind the places from `first` to the end. */
function drawSettled(first: number): Shape[] {
  if (first === SIX.length) return [];
  const width = (SIX.length - first) * ROW.size;
  const box = { x: slotBox(ROW, first).x, y: ROW.y - 3, width, height: 80 };
  return [
    rect(box, { fill: 'green-soft', radius: 10 }),
    drawNote({ en: '✓ settled', zh: '✓ 已定好' }, { x: centreOf(box).x, y: 175 }),
  ];
}

function captionFor(i: number, pick: number, hasSwapped: boolean): Words {
  if (!hasSwapped) {
    return {
      en: `\`i\` is ${i}, so ${i + 1} places are waiting: 0 to ${i}. The pick is ${pick}.`,
      zh: `\`i\` 是 ${i}，还有 ${i + 1} 个位置没定：0 到 ${i}。抽中了 ${pick}。`,
    };
  }
  if (i === 1) {
    return {
      en: 'The tile left at index 0 needs no pick. Six tiles took five random numbers.',
      zh: '剩在下标 0 的方块不用再抽了。六个方块，只用了五个随机数。',
    };
  }
  return pick === i
    ? {
        en: 'The tile swaps with itself and stays. That is fair!',
        zh: '方块和自己交换，留在原位。这也是公平的！',
      }
    : {
        en: `Index ${i} is settled, and is never touched again.`,
        zh: `下标 ${i} 定好了，以后不再动它。`,
      };
}

/** Fisher–Yates by hand. Each turn of the loop is two beats: pick, then swap. */
export const swaps = defineFigure({
  start: { seed: 4, beat: 0 },
  view({ seed, beat }) {
    const random = seededRandom(seed);
    const draws = SIX.slice(1).map(() => Math.floor(random() * 100) / 100);
    const turn = Math.floor(beat / 2);
    const hasSwapped = beat % 2 === 1;
    const i = SIX.length - 1 - turn;
    const pick = Math.floor(draws[turn] * (i + 1));
    const deal = shuffledSoFar(SIX, draws.slice(0, hasSwapped ? turn + 1 : turn));
    const isOver = i === 1 && hasSwapped;
    const hop = bow(above(pick), above(i), 24);
    const arrows = [hop, [...hop].reverse()].flatMap((points) => arrow(points, 'ink'));
    return {
      width: 380,
      height: 186,
      shapes: [
        drawCode(`Math.floor(${draws[turn]} * ${i + 1}) → ${pick}`, { x: 190, y: 14 }),
        ...drawSettled(isOver ? 0 : hasSwapped ? i : i + 1),
        ...drawArray(deal, ROW, 'tile'),
        ...drawIndexes(SIX.length, ROW),
        highlight(slotBox(ROW, i), 'place'),
        ...(pick === i || hasSwapped ? [] : arrows),
        ...(pick === i ? [drawName('i, pick', i)] : [drawName('i', i), drawName('pick', pick)]),
      ],
      caption: captionFor(i, pick, hasSwapped),
      controls: [
        {
          kind: 'button',
          label: hasSwapped ? { en: 'Next pick', zh: '接着抽' } : { en: 'Swap', zh: '交换' },
          disabled: isOver,
          next: () => ({ seed, beat: beat + 1 }),
        },
        {
          kind: 'button',
          label: { en: 'Start again', zh: '重来' },
          next: () => ({ seed: seed + 1, beat: 0 }),
        },
      ],
    };
  },
});
