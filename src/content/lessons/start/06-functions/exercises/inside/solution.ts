import { circle, rect } from '#kit/take-away/kit.ts';

function isInside(x: number): boolean {
  return x >= 160 && x <= 320;
}

function dot(x: number): void {
  if (isInside(x)) {
    circle(x, 180, 20, 'green');
  } else {
    circle(x, 180, 20, 'red');
  }
}

rect(160, 0, 160, 360, 'khaki');
dot(80);
dot(240);
dot(400);
