import { background } from '#kit/take-away/kit.ts';

let ballX = 240;
let ballY = 200;
let speedX = 2;
let speedY = -3;

export function update(): void {
  // en: Move the ball by its two speeds.
  // zh: 按两个速度移动球。
}

export function draw(): void {
  background('midnightblue');
  // en: Draw the ball at ballX, ballY.
  // zh: 在 ballX、ballY 画出球。
}
