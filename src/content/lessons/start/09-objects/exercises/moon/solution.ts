import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

const moon = { x: 360, y: 90, size: 40 };

background('midnightblue');
circle(moon.x, moon.y, moon.size, 'ivory');
