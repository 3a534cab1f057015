import { background, rect } from '#kit/take-away/kit.ts';

const heights = [80, 200, 140, 260];

background('ivory');
// en: Draw a bar for every number.
// zh: 给数组里的每个数都画一根柱子。
rect(20, 0, 40, heights[0], 'teal');
