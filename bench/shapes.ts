import type { Browser, Page } from '@playwright/test';
import { installPeer } from './peer.ts';
import { openStudio } from './studio-page.ts';
import { freshPage, times, type Bench } from './tools.ts';

const P5 = 'p5@2.4.0';
const MOST_SHAPES = 10_000;
const PRECISION = 100;
const SETTLE_MS = 1500;
const WATCH_MS = 2000;
/** 95% of 60. */
const FULL_SPEED = 57;

/** One shape, in the kit's words and in p5's. */
const SHAPES = {
  circles: ['circle(x, y, 4, colour)', 'fill(colour); circle(x, y, 8)'],
  squares: ['rect(x, y, 8, 8, colour)', 'fill(colour); rect(x, y, 8, 8)'],
};

const sketch = (count: number, shape: string, opening = ''): string => `
const COLOURS = ['gold', 'tomato', 'skyblue', 'white', 'orchid'];
const balls = [];
for (let i = 0; i < ${count}; i++) {
  const angle = i * 2.4;
  balls.push({ x: (i * 7.3) % 480, y: (i * 3.7) % 360, dx: 2 * Math.cos(angle), dy: 2 * Math.sin(angle), colour: COLOURS[i % 5] });
}
function draw() {
  ${opening}
  background('navy');
  for (const ball of balls) {
    const x = (ball.x += ball.dx), y = (ball.y += ball.dy), colour = ball.colour;
    if (x < 0 || x > 480) ball.dx = -ball.dx;
    if (y < 0 || y > 360) ball.dy = -ball.dy;
    ${shape};
  }
}`;

/** Display frames a second in which the canvas got a new picture. */
async function framesPerSecond(page: Page): Promise<number> {
  await page.waitForTimeout(SETTLE_MS);
  return page.evaluate(async (watchMs) => {
    const pen = document.querySelector('canvas')?.getContext('2d');
    if (!pen) throw new Error('There is no canvas.');
    let pictures = 0;
    let painted = 0;
    // Both set the zoom once for each picture.
    const scale = pen.scale.bind(pen);
    pen.scale = (x, y) => {
      pictures++;
      scale(x, y);
    };
    const began = await new Promise(requestAnimationFrame);
    let now = began;
    while (now - began < watchMs) {
      const before = pictures;
      now = await new Promise(requestAnimationFrame);
      painted += Number(pictures > before);
    }
    return (painted * 1000) / (now - began);
  }, WATCH_MS);
}

/** The most shapes that stay at full speed, found by halving. */
async function mostShapes(
  browser: Browser,
  open: (page: Page, count: number) => Promise<void>,
): Promise<number> {
  let [least, most] = [0, MOST_SHAPES / PRECISION];
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    const page = await freshPage(browser);
    await open(page, middle * PRECISION);
    if ((await framesPerSecond(page)) >= FULL_SPEED) least = middle;
    else most = middle - 1;
    await page.close();
  }
  return least * PRECISION;
}

export async function shapes({ browser, site }: Bench): Promise<string[]> {
  const library = `${installPeer(P5)}/lib/p5.min.js`;
  const lines: string[] = [];
  for (const [name, [inKit, inP5]] of Object.entries(SHAPES)) {
    let width = 0;
    const ours = await mostShapes(browser, async (page, count) => {
      await openStudio(page, site, sketch(count, inKit));
      width = Number(await page.locator('canvas').first().getAttribute('width'));
    });
    const theirs = await mostShapes(browser, async (page, count) => {
      const setUp = `function setup() { createCanvas(${width}, ${Math.round(width * 0.75)}); noStroke(); }`;
      await page.addScriptTag({ content: setUp + sketch(count, inP5, `scale(${width / 480});`) });
      await page.addScriptTag({ path: library });
      await page.waitForSelector('canvas');
    });
    lines.push(
      `${name} at 60 frames a second: ${ours} in the studio, ${theirs} in ${P5}; ${times(ours / theirs)}`,
    );
  }
  return lines;
}
