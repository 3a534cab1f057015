import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

let y = 320;
const speed = 1;

export function update(): void {
  // en: Move up by speed.
  // zh: 向上移动，每帧移动 speed 那么多。
}

export function draw(): void {
  background('skyblue');
  circle(240, y, 30, 'hotpink');
}
