import { circle, rect } from '#kit/take-away/kit.ts';

function isInside(x: number): boolean {
  // en: true from 160 to 320, both included.
  // zh: x 在 160 到 320 之间（含两端）才是 true。
  return false;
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
