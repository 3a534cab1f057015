import type { Manual } from '../engine/game.ts';
import type { Direction } from '../engine/types.ts';

export const KEY_FOR: Record<Direction, string> = { up: 'w', down: 's', left: 'a', right: 'd' };

const ARROWS: Record<string, string> = {
  ArrowUp: 'w',
  ArrowDown: 's',
  ArrowLeft: 'a',
  ArrowRight: 'd',
};

export const STEERING_KEYS = [...Object.values(ARROWS), ...Object.keys(ARROWS)];

export const STEERING_PAD: Manual['pad'] = [
  { key: 'ArrowLeft', symbol: '←', name: { en: 'Left', zh: '向左' } },
  { key: 'ArrowUp', symbol: '↑', name: { en: 'Up', zh: '向上' } },
  { key: 'ArrowDown', symbol: '↓', name: { en: 'Down', zh: '向下' } },
  { key: 'ArrowRight', symbol: '→', name: { en: 'Right', zh: '向右' } },
];

/** The rules know only letters, so an arrow key stands for the letter that points the same way. */
export function letterFor(key: string): string {
  return ARROWS[key] ?? key;
}
