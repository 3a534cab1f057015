import { background, rect } from '#kit/take-away/kit.ts';

const width = 400;

background('ivory');
let n = 0;
while (n * 40 < width) {
  if (n % 2 === 0) {
    rect(n * 40, 120, 36, 120, 'tomato');
  } else {
    rect(n * 40, 120, 36, 120, 'gold');
  }
  n++;
}
