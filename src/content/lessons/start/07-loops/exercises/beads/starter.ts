import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

const count = 6;

background('ivory');
// en: Draw count beads, side by side.
// zh: 并排画出 count 颗珠子。
circle(40, 180, 15, 'teal');
