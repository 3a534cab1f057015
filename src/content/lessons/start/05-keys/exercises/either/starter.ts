import {
  background,
  circle,
  keyDown,
} from '#kit/take-away/kit.ts';

let x = 40;

export function update(): void {
  // en: Make the D key work too.
  // zh: 让 D 键也管用。
  if (keyDown('ArrowRight')) {
    x += 3;
  }
}

export function draw(): void {
  background('ivory');
  circle(x, 180, 20, 'teal');
}
