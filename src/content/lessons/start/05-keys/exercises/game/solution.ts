import {
  background,
  circle,
  keyDown,
  rect,
} from '#kit/take-away/kit.ts';

let ballX = 240;
let ballY = 200;
let speedX = 2;
let speedY = -3;
let batX = 200;

export function update(): void {
  if (keyDown('ArrowLeft') && batX > 0) {
    batX -= 6;
  }
  if (keyDown('ArrowRight') && batX < 400) {
    batX += 6;
  }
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
  rect(batX, 340, 80, 10, 'gold');
}
