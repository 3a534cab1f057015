import {
  background,
  circle,
  rect,
} from '#kit/take-away/kit.ts';

function tree(x: number): void {
  rect(x - 10, 200, 20, 160, 'saddlebrown');
  circle(x, 180, 50, 'green');
}

background('skyblue');
tree(100);
tree(240);
tree(380);
