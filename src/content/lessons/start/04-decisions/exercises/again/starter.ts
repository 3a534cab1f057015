import { background, rect } from '#kit/take-away/kit.ts';

let x = 0;

export function update(): void {
  x += 4;
  // en: Past the right edge? Go back to 0.
  // zh: 开出了右边？那就回到 0。
}

export function draw(): void {
  background('skyblue');
  rect(x, 200, 60, 30, 'tomato');
}
