import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

let x = 40;

export function update(): void {
  // en: Add 2 to x.
  // zh: 让 x 增加 2。
}

export function draw(): void {
  background('ivory');
  circle(x, 180, 20, 'tomato');
}
