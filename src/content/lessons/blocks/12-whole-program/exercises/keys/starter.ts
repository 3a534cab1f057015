import { isOver, newGame } from '../../program.ts';

export function onKey(key: string): void {
  if (key === 'Enter') newGame();
  if (isOver) return;
  // en: Left, right and down move it. Up turns it.
  // zh: 左、右、下键移动方块，上键旋转方块。
}
