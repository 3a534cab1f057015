import {
  background,
  circle,
  keyDown,
  load,
  randomInt,
  rect,
  restart,
  save,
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
let lives = 3;
let bricksLeft = 32;
let best = load('best') ?? 0;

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
    bricksLeft -= 1;
    tone(660, 50);
    if (randomInt(1, 3) === 1) {
      prizes.push({ x: ballX, y: ballY });
    }
  }
}

function isOver(): boolean {
  return lives === 0 || bricksLeft === 0;
}

export function update(): void {
  if (isOver()) {
    if (keyDown(' ')) {
      restart();
    }
    return;
  }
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
    lives -= 1;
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
  if (score > best) {
    best = score;
    save('best', best);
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
  text('Lives ' + lives, 390, 10, 'white'); // zh: '生命 '
  text('Best ' + best, 200, 10, 'white'); // zh: '最高分 '
  if (isOver()) {
    text('Press Space', 160, 220, 'white', 30); // zh: '按空格键再来'
  }
}
