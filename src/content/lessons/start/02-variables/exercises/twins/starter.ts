import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

let size = 40;

background('ivory');
circle(140, 180, size, 'tomato');
// en: Make this circle use size too.
// zh: 让这个圆也用 size 做半径。
circle(340, 180, 40, 'teal');
