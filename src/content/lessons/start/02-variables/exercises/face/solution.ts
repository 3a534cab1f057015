import {
  background,
  circle,
  rect,
} from '#kit/take-away/kit.ts';

let x = 240;

background('ivory');
circle(x, 180, 80, 'gold');
circle(x - 30, 160, 10, 'black');
circle(x + 30, 160, 10, 'black');
rect(x - 40, 210, 80, 10, 'black');
