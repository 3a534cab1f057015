import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

export function draw(): void {
  background('midnightblue');
  // en: Only while Space is NOT held down.
  // zh: 只在没有按住空格键时才画。
  circle(240, 180, 50, 'white');
}
