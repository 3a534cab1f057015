import { background, rect } from '#kit/take-away/kit.ts';

const heights = [80, 200, 140, 260];

background('ivory');
for (let i = 0; i < heights.length; i++) {
  rect(20 + i * 60, 0, 40, heights[i], 'teal');
}
