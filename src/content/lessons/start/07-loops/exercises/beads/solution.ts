import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

const count = 6;

background('ivory');
for (let i = 0; i < count; i++) {
  circle(40 + i * 40, 180, 15, 'teal');
}
