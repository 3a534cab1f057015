import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

let y = 320;
const speed = 1;

export function update(): void {
  y -= speed;
}

export function draw(): void {
  background('skyblue');
  circle(240, y, 30, 'hotpink');
}
