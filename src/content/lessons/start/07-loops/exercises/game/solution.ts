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
const rows = 4;
const cols = 8;

function hitsBat(x: number, y: number): boolean {
  const isLow = y > 332 && y < 350;
  const isAbove = x >= batX && x <= batX + 80;
  return isLow && isAbove;
}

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
    ballY = 200;
  }
  if (hitsBat(ballX, ballY)) {
    speedY = -3;
  }
}

function drawWall(): void {
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const y = 40 + row * 20;
      rect(col * 60, y, 58, 18, 'tomato');
    }
  }
}

export function draw(): void {
  background('midnightblue');
  circle(ballX, ballY, 8, 'white');
  rect(batX, 340, 80, 10, 'gold');
  drawWall();
}
