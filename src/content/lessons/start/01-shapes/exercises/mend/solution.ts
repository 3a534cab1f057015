import {
  background,
  circle,
  rect,
} from '#kit/take-away/kit.ts';

background('skyblue');
circle(400, 70, 40, 'gold');
rect(0, 300, 480, 60, 'green');
