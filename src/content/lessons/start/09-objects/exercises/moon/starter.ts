import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

const moon = { x: 360, y: 90, size: 40 };

background('midnightblue');
// en: Use the three fields of moon.
// zh: 改用 moon 的三个属性。
circle(100, 250, 10, 'ivory');
