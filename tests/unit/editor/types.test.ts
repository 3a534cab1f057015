import { expect, test } from 'vitest';
import { explainInChinese } from '#components/editor/monaco/types/in-chinese.ts';
import { createTypeService } from '#components/editor/monaco/types/service.ts';

const types = createTypeService(`
type Grid = number[][];
interface Cell { row: number; col: number }
type Direction = 'up' | 'down';
/** Turns a piece. */
declare function rotate(piece: Grid): Grid;`);

const suggestions = (code: string): string[] =>
  types.completions(code, code.length).map(({ name }) => name);

test.each([
  'function f(unused: Grid): number { return 0; }',
  'function f(piece) { const list = []; list.push(piece); return list; }',
  'export const f = (piece: Grid) => rotate(piece).at(-1);',
  'function rotate(piece: Grid): Grid { console.log(piece); return structuredClone(piece); }',
  'const name = 1, top = 2, length = 3;',
])('finds nothing wrong with %s', (code) => {
  expect(types.errors(code)).toEqual([]);
});

test.each([
  ['const a = "abc;', '字符串没有结束'],
  ['if (true { }', '少了 )'],
  ['const a = 1 + ;', '还缺一个值'],
  ['function f() { } }', '多了一个括号'],
  ['retrun 1;', '你想写的是 return 吗'],
  ['const a;', '必须马上给它一个值'],
  ['zebra + 1;', '找不到 zebra。'],
  ['const size = 1; Size + 1;', '你想写的是 size 吗'],
  ['const a: number = "1";', '需要 number 类型的值，你给的却是 string'],
  ['const a: Grid = [1];', '需要 number[] 类型的值，你给的却是 number'],
  ['const a: Direction = "left";', '需要 Direction 类型的值，你给的却是 "left"'],
  ['const a: Direction = "Down";', '你想写的是 "down" 吗'],
  ['[1].lenght;', '你想写的是 length 吗'],
  ['[1].append(2);', 'number[] 类型的值没有 append'],
  ['rotate(1);', '应该是 Grid 类型，你传入的却是 number'],
  ['rotate();', '参数的个数不对'],
  ['const a = [1]; a(0);', '这不是函数'],
  ['function f(): number { }', '没有 return'],
  ['function f(a: boolean): number { if (a) return 1; }', '有些情况下'],
  ['[1] * 2;', '左边不是数字'],
  ['let a = 1; if (a + 1 = 2) { }', '请用 ==='],
  ['let a = 1; 0 < a < 5;', 'boolean 和 number 之间不能用 <'],
  ['let a = 1, b = "1"; a === b;', '一边是 number，另一边是 string'],
  ['a; let a = 1;', 'a 还没声明'],
  ['let a = 1; let a = 2;', 'a 已经声明过了'],
  ['let a: number; a + 1;', 'a 还没有值'],
  ['const a = 1; a = 2;', 'a 是用 const 声明的'],
  ['const a = [1].pop(); a + 1;', 'a 可能是空的'],
  ['const a: Cell = { row: 1 };', '还缺 col'],
  ['const a: Cell = { row: 1, x: 2 };', 'Cell 里没有 x'],
  ['const a = [[1]], r = 0; a[r, 0];', 'grid[row][col]'],
  ['const a = [1]; a === [1];', '不会比较对象或数组'],
  ['for (const a of 5) { }', '5 不是数组'],
  ['document.title;', '这里用不了 document'],
  ['class A extends A {}', '英文说明'],
])('explains %s in Chinese', (code, words) => {
  expect(explainInChinese(types.errors(code)[0])).toContain(words);
});

test("suggests the reader's names, the lesson's and everyday ones, and nothing obscure", () => {
  const names = suggestions('function f(piece: Grid) { const a = ');
  expect(names).toEqual(expect.arrayContaining(['piece', 'rotate', 'Math', 'true']));
  for (const name of ['Atomics', 'eval', 'debugger', 'window']) expect(names).not.toContain(name);
  expect(suggestions('function f(at: Cell) { at.').sort()).toEqual(['col', 'row']);
});

test('describes a given function, and follows its arguments', () => {
  expect(types.describe('rotate([])', 2)).toMatchObject({
    type: 'function rotate(piece: Grid): Grid',
    about: 'Turns a piece.',
  });
  expect(types.signature('Math.pow(2, ', 12)).toMatchObject({
    parameters: ['x: number', 'y: number'],
    active: 1,
  });
});
