import { initialize } from '../../program.ts';

export function onKey(key: string): void {
  if (key === 'Enter') initialize();
  // en: If the key has a direction, move that way.
  // zh: 如果这个键对应一个方向，就朝那边移动。
}
