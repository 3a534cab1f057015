import {
  background,
  circle,
  rect,
} from '#kit/take-away/kit.ts';

let x = 240;

background('ivory');
circle(x, 180, 80, 'gold');
// en: Make the eyes and the mouth follow x.
// zh: 让眼睛和嘴巴也跟着 x 走。
circle(210, 160, 10, 'black');
circle(270, 160, 10, 'black');
rect(200, 210, 80, 10, 'black');
