import { isOver } from '../../program.ts';

export function startTimer(): void {
  // en: Have onTimer called every FALL_MS.
  // zh: 每隔 FALL_MS 毫秒调用一次 onTimer。
}

export function onTimer(): void {
  if (isOver) return;
  // en: Fall one row. If it could not, land.
  // zh: 下落一行；落不下去，就调用 land。
}
