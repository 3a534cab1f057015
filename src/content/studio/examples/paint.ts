import {
  background,
  circle,
  pointer,
  rect,
  restart,
} from '#kit/take-away/kit.ts';

// en: Drag to paint. Tap a colour. Space wipes the page.
// zh: 按住拖动就能画。点一个色块换颜色，按空格擦掉重来。
const COLOURS = [
  'black',
  'crimson',
  'orange',
  'gold',
  'seagreen',
  'royalblue',
];

const dots: { x: number; y: number; colour: string }[] =
  [];
let chosen = 1;

export function onTap(x: number, y: number): void {
  if (y < 40) chosen = Math.min(5, Math.floor(x / 80));
}

export function onKey(key: string): void {
  if (key === ' ') restart();
}

export function update(): void {
  const { x, y, down } = pointer();
  if (down && y > 40)
    dots.push({ x, y, colour: COLOURS[chosen] });
  // en: The oldest dots go, to keep the list short.
  // zh: 最早的点会被去掉，这样列表就不会无限变长。
  if (dots.length > 3000) dots.shift();
}

export function draw(): void {
  background('floralwhite');
  for (const dot of dots)
    circle(dot.x, dot.y, 8, dot.colour);
  for (let i = 0; i < COLOURS.length; i++)
    rect(i * 80, 0, 80, 40, COLOURS[i]);
  circle(chosen * 80 + 40, 20, 8, 'white');
}
