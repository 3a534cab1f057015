import {
  background,
  circle,
  keyDown,
} from '#kit/take-away/kit.ts';

export function draw(): void {
  background('midnightblue');
  if (!keyDown(' ')) {
    circle(240, 180, 50, 'white');
  }
}
