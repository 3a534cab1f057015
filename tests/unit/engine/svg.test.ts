import { expect, test } from 'vitest';
import { rect, text } from '#games/engine/draw.ts';
import { paintSvg } from '#render/svg.ts';

test('text stays text, in the language asked for', () => {
  const shapes = [text({ en: 'no', zh: '<b>&' }, { x: 0, y: 0 }, { size: 10 })];
  const svg = paintSvg({ width: 9, height: 9, shapes }, 'zh', '"><i>');
  expect(svg).toContain('>&#60;b&#62;&#38;</text>');
  expect(svg).toContain('aria-label="&#34;&#62;&#60;i&#62;"');
});

test('a box turned inside out by a wrong rule is drawn empty', () => {
  const shapes = [rect({ x: 1, y: 1, width: -5, height: 4 }, { fill: 'red', radius: 3 })];
  expect(paintSvg({ width: 9, height: 9, shapes }, 'en')).toContain(
    '<rect x="1" y="1" width="0" height="4" rx="0" fill="var(--red)"/>',
  );
});
