import {
  background,
  circle,
  rect,
} from '#kit/take-away/kit.ts';

background('skyblue');
// en: Make these two lines a function, tree.
// zh: 把这两行写成函数 tree。
rect(90, 200, 20, 160, 'saddlebrown');
circle(100, 180, 50, 'green');
