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
  if (ballX > 480) {
    speedX = -speedX;
  }
  if (ballX < 0) {
    speedX = -speedX;
  }
  if (ballY < 0) {
    speedY = -speedY;
  }
  if (ballY > 360) {
    speedY = -speedY;
  }
}

export function draw(): void {
  background('midnightblue');
  circle(ballX, ballY, 8, 'white');
}
