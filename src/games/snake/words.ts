import type { Words } from '#common/words.ts';
import type { Cell, Direction } from '../engine/types.ts';
import { segmentsOf } from './body.ts';
import type { SnakeGame } from './types.ts';

export const DIRECTION_NAMES: Record<Direction, Words> = {
  up: { en: 'up', zh: '上' },
  down: { en: 'down', zh: '下' },
  left: { en: 'left', zh: '左' },
  right: { en: 'right', zh: '右' },
};

export function placeName({ row, col }: Cell): Words {
  return { en: `row ${row}, column ${col}`, zh: `第 ${row} 行第 ${col} 列` };
}

export function describeSnake({ grid, direction }: SnakeGame, food?: Cell | null): Words {
  const segments = segmentsOf(grid);
  const head = segments.find((segment) => segment.value === 1);
  const way = DIRECTION_NAMES[direction];
  const parts: Words[] = [
    { en: `The snake’s length is ${segments.length}.`, zh: `蛇长 ${segments.length} 节。` },
    head
      ? {
          en: `Its head is at ${placeName(head).en}, going ${way.en}.`,
          zh: `蛇头在${placeName(head).zh}，向${way.zh}走。`,
        }
      : { en: 'It has no head.', zh: '它没有蛇头。' },
  ];
  if (food) {
    parts.push({
      en: `The apple is at ${placeName(food).en}.`,
      zh: `苹果在${placeName(food).zh}。`,
    });
  }
  return { en: parts.map((part) => part.en).join(' '), zh: parts.map((part) => part.zh).join('') };
}

export function endMessage(hasWon: boolean, score: number): Words {
  return hasWon
    ? {
        en: `The snake fills the grid. Score: ${score}.`,
        zh: `蛇填满了整张网格，得了 ${score} 分。`,
      }
    : { en: `The snake has crashed. Score: ${score}.`, zh: `蛇撞上了，得了 ${score} 分。` };
}
