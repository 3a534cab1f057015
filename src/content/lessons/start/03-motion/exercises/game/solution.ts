import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

let ballX = 240;
let ballY = 200;
let speedX = 2;
let speedY = -3;

export function update(): void {
  ballX += speedX;
  ballY += speedY;
}

export function draw(): void {
  background('midnightblue');
  circle(ballX, ballY, 8, 'white');
}
