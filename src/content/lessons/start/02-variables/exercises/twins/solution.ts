import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

let size = 40;

background('ivory');
circle(140, 180, size, 'tomato');
circle(340, 180, size, 'teal');
