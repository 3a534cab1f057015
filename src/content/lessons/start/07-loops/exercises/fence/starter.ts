import { background, rect } from '#kit/take-away/kit.ts';

const width = 400;

background('ivory');
let n = 0;
while (n * 40 < width) {
  // en: Give every other post another colour.
  // zh: 让相邻的两根颜色不同。
  rect(n * 40, 120, 36, 120, 'tomato');
  n++;
}
