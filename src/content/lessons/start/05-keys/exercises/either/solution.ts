import {
  background,
  circle,
  keyDown,
} from '#kit/take-away/kit.ts';

let x = 40;

export function update(): void {
  if (keyDown('ArrowRight') || keyDown('d')) {
    x += 3;
  }
}

export function draw(): void {
  background('ivory');
  circle(x, 180, 20, 'teal');
}
