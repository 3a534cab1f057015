import { background, rect } from '#kit/take-away/kit.ts';

let x = 0;

export function update(): void {
  x += 4;
  if (x > 480) {
    x = 0;
  }
}

export function draw(): void {
  background('skyblue');
  rect(x, 200, 60, 30, 'tomato');
}
