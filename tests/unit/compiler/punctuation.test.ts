import { expect, test } from 'vitest';
import { findStrayCharacters, mendStrayCharacters } from '#runner/compiler/compile/punctuation.ts';

test.for([
  ['console.log（“你好，世界”）；', 'console.log("你好，世界");'],
  ['if （key ＝＝＝ ‘w’） ｛ a【0】。b ｝', "if (key === 'w') { a[0].b }"],
  ["key === 'a’ || key === 'b’", "key === 'a' || key === 'b'"],
  ['say(”好！“， "嗯？”)', 'say("好！", "嗯？")'],
  ['`第 ${f（n）} 行，好`；', '`第 ${f(n)} 行，好`;'],
  ['a；、、 先转，再落', 'a;// 先转，再落'],
  ['［１、２］', '[1,2]'],
  ['a 《= b ／ 2 – c × d； // 好，', 'a <= b / 2 - c * d; // 好，'],
  ['\u3000let\u00a0a\u200b = 1\ufeff', ' let a = 1'],
])('%s is mended', ([stray, mended]) => {
  expect(mendStrayCharacters(stray)).toBe(mended);
});

test.for([
  '// 转一下，“再”落下。',
  '/* 一，\n二。 */ const 行数 = 3;',
  '"他说：“好。”"',
  "'it’s' + 'a\\'，'",
  '`一，\n${`二，`}三。`',
  'line.split(/[，；]/)',
  '"还没打完，',
])('%s is left alone', (source) => {
  expect(findStrayCharacters(source)).toEqual([]);
});

test('a stray has its place and its name', () => {
  const name = { en: 'Chinese semicolon', zh: '中文分号' };
  expect(findStrayCharacters('"😀"；')).toEqual([
    { from: 4, to: 5, found: '；', replacement: ';', name },
  ]);
});
