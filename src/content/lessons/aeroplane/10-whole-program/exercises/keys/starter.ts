import {
  initGameData,
  PEOPLE,
  turn,
} from '../../program.ts';

export function onKey(key: string): void {
  if (key === 'Enter') initGameData();
  if (turn >= PEOPLE) return;
  // en: Space rolls. 1 to 4 choose a plane.
  // zh: 空格键掷骰子，1 到 4 选飞机。
}
