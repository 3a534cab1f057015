import {
  circle,
  rect,
  text,
} from '#kit/take-away/kit.ts';

export function callListing(): void {
  // #region call
  circle(240, 180, 50, 'gold');
  // #endregion
}

export function moreListing(): void {
  // #region more
  // en: x, y, width, height, colour
  // zh: x、y、宽、高、颜色
  rect(50, 200, 120, 100, 'tomato');
  // en: words, x, y, colour, size
  // zh: 文字、x、y、颜色、字号
  text('Hello!', 20, 20, 'navy', 30); // zh: '你好！'
  // #endregion
}
