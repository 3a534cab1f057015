import {
  background,
  circle,
  rect,
} from '#kit/take-away/kit.ts';

background('skyblue');
circle(400, 70, 40, 'gold');
rect(0, 300, 480, 60, 'green');
// en: Add a house, a door and some words.
// zh: 在下面加上房子、门和一句话。
