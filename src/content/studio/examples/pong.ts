import {
  background,
  circle,
  keyDown,
  line,
  randomInt,
  rect,
  text,
  tone,
} from '#kit/take-away/kit.ts';

// en: Two players: W and S (left), ↑ and ↓ (right).
// zh: 两个人玩：左边用 W 和 S，右边用 ↑ 和 ↓。
type Bat = { x: number; y: number; score: number };

const left: Bat = { x: 16, y: 145, score: 0 };
const right: Bat = { x: 454, y: 145, score: 0 };
const ball = { x: 240, y: 180, across: 3, down: 1 };

function move(bat: Bat, up: string, down: string): void {
  if (keyDown(up) && bat.y > 0) bat.y -= 5;
  if (keyDown(down) && bat.y < 290) bat.y += 5;
}

function bounce(bat: Bat, direction: number): void {
  const isTouching =
    Math.abs(ball.x - (bat.x + 5)) < 13 &&
    Math.abs(ball.y - (bat.y + 35)) < 43;
  if (!isTouching || ball.across * direction > 0) return;
  ball.across =
    direction * Math.min(9, Math.abs(ball.across) + 0.5);
  // en: Near the end of the bat, it leaves steeply.
  // zh: 球打得离球拍的两头越近，飞出去就越斜。
  ball.down = (ball.y - (bat.y + 35)) / 8;
  tone(440, 60);
}

function award(winner: Bat): void {
  winner.score += 1;
  ball.x = 240;
  ball.y = 180;
  ball.across = winner === left ? -3 : 3;
  ball.down = randomInt(-2, 2);
  tone(180, 250);
}

export function update(): void {
  move(left, 'w', 's');
  move(right, 'ArrowUp', 'ArrowDown');
  ball.x += ball.across;
  ball.y += ball.down;
  if (ball.y < 8) ball.down = Math.abs(ball.down);
  if (ball.y > 352) ball.down = -Math.abs(ball.down);
  bounce(left, 1);
  bounce(right, -1);
  if (ball.x > 490) award(left);
  if (ball.x < -10) award(right);
}

export function draw(): void {
  background('darkslategrey');
  line(240, 0, 240, 360, 'cadetblue');
  text(left.score, 200, 16, 'white', 40, 'right');
  text(right.score, 280, 16, 'white', 40);
  rect(left.x, left.y, 10, 70, 'gold');
  rect(right.x, right.y, 10, 70, 'hotpink');
  circle(ball.x, ball.y, 8, 'white');
}
