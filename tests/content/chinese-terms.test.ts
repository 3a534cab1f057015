import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The reference lists other names on purpose, so that a search for them finds ours. */
const files = globSync('src/**/*.{ts,tsx,astro,mdx}').filter(
  (file) => !/content.reference/.test(file),
);
const texts = files.map((file) => ({
  file,
  text: readFileSync(file, 'utf8').replace(/<Original>[^]*?<\/Original>/, ''),
}));

test.for([
  ['字段', '属性'],
  ['计时器', '定时器'],
  ['里层', '内层'],
  ['复制品', '副本'],
  ['大于等于', '大于或等于'],
  ['小于等于', '小于或等于'],
  ['完成版', '完整版'],
  ['机场', '机库'],
  ['战场', '环道'],
  ['东西', 'the thing’s own name'],
])('%s is not used in place of %s', ([word]) => {
  expect(texts.filter(({ text }) => text.includes(word)).map(({ file }) => file)).toEqual([]);
});
