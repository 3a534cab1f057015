import {
  background,
  circle,
  rect,
} from '#kit/take-away/kit.ts';

const left = 100;
const right = 300;
const middle = (left + right) / 2;
console.log(middle);

background('ivory');
rect(left, 175, right - left, 10, 'grey');
circle(middle, 180, 15, 'tomato');
