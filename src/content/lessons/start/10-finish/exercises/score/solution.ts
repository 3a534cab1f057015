import {
  background,
  circle,
  keyDown,
  randomInt,
  rect,
  text,
  tone,
} from '#kit/take-away/kit.ts';

let ballX = 240;
let ballY = 200;
let speedX = 2;
let speedY = -3;
let batX = 200;
const rows = 4;
const cols = 8;
const bricks = [
  [1, 1, 1, 1, 1, 1, 1, 1],
  [1, 1, 1, 1, 1, 1, 1, 1],
  [1, 1, 1, 1, 1, 1, 1, 1],
  [1, 1, 1, 1, 1, 1, 1, 1],
];
type Prize = { x: number; y: number };
const prizes: Prize[] = [];
let score = 0;

function hitsBat(x: number, y: number): boolean {
  const isLow = y > 332 && y < 350;
  const isAbove = x >= batX && x <= batX + 80;
  return isLow && isAbove;
}

function breakBrick(): void {
  const row = Math.floor((ballY - 40) / 20);
  const col = Math.floor(ballX / 60);
  if (row >= 0 && row < rows && bricks[row][col] === 1) {
    bricks[row][col] = 0;
    speedY = -speedY;
    score += 1;
    tone(660, 50);
    if (randomInt(1, 3) === 1) {
      prizes.push({ x: ballX, y: ballY });
    }
  }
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
  breakBrick();
  for (const prize of prizes) {
    prize.y += 2;
    if (hitsBat(prize.x, prize.y)) {
      score += 5;
      prize.y = 400;
    }
  }
}

function drawWall(): void {
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const y = 40 + row * 20;
      if (bricks[row][col] === 1) {
        rect(col * 60, y, 58, 18, 'tomato');
      }
    }
  }
}

export function draw(): void {
  background('midnightblue');
  circle(ballX, ballY, 8, 'white');
  rect(batX, 340, 80, 10, 'gold');
  drawWall();
  for (const prize of prizes) {
    circle(prize.x, prize.y, 6, 'lime');
  }
  text('Score ' + score, 10, 10, 'white'); // zh: '得分 '
}
