import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

// en: Make the sun bigger: change 20 to 80.
// zh: 把太阳变大：把 20 改成 80。
background('skyblue');
circle(240, 180, 20, 'gold');
