import {
  background,
  circle,
  keyDown,
} from '#kit/take-away/kit.ts';

// en: Press Run, then use the arrow keys.
// en: Change a number or a colour, and Run again.
// zh: 点“运行”，再按方向键试试。
// zh: 改一个数或一种颜色，再运行一次。
let x = 240;
let y = 180;

export function update(): void {
  if (keyDown('ArrowLeft')) x -= 4;
  if (keyDown('ArrowRight')) x += 4;
  if (keyDown('ArrowUp')) y -= 4;
  if (keyDown('ArrowDown')) y += 4;
}

export function draw(): void {
  background('navy');
  circle(x, y, 24, 'gold');
}
