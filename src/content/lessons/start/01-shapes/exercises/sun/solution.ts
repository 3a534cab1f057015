import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

background('skyblue');
circle(240, 180, 80, 'gold');
