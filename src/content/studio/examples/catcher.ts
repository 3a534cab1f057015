import {
  background,
  keyDown,
  load,
  randomInt,
  rect,
  restart,
  save,
  sprite,
  text,
  tone,
} from '#kit/take-away/kit.ts';

// en: Catch the apples with ← and →.
// zh: 用 ← 和 → 接住苹果。
const APPLE = `
  ...ng.
  .rrnr.
  rwrrrr
  rrrrrr
  rrrrrr
  .rrrr.
`;

let basketX = 200;
let appleX = 220;
let appleY = 0;
let score = 0;
let best = load('best') ?? 0;

export function update(): void {
  if (keyDown('ArrowLeft') && basketX > 0) basketX -= 6;
  if (keyDown('ArrowRight') && basketX < 400)
    basketX += 6;
  appleY += 2 + score / 4;
  if (appleY < 306) return;

  // en: The apple has come down to the basket.
  // zh: 苹果落到篮子的高度了。
  if (appleX + 24 > basketX && appleX < basketX + 80) {
    score += 1;
    best = Math.max(best, score);
    save('best', best);
    tone(660, 80);
    appleX = randomInt(0, 456);
    appleY = 0;
  } else {
    tone(140, 300);
    restart();
  }
}

export function draw(): void {
  background('lightskyblue');
  rect(0, 344, 480, 16, 'forestgreen');
  sprite(APPLE, appleX, appleY);
  rect(basketX, 326, 80, 18, 'saddlebrown');
  text(score, 12, 10, 'navy', 28);
  text(`★ ${best}`, 468, 14, 'navy', 20, 'right');
}
