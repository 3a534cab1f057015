import type { TypeProblem } from './service.ts';

type Explain = (...quoted: string[]) => string;

const unknownName: Explain = (name) =>
  `找不到 ${name}。看看是不是拼错了，或者还没有用 let 或 const 声明。`;
const missingProperty = (names: string): string => `这个对象还缺 ${names}，请补上。`;
const maybeMissing: Explain = (name = '这个值') =>
  `${name} 可能是空的（undefined 或 null）。先用 if 判断一下再用。`;
const notANumber = (side: string): string =>
  `运算符${side}边不是数字，没法计算。如果它是数组或对象，先取出里面的数。`;
const declaredTwice: Explain = (name) =>
  `${name} 已经声明过了。换一个名字；如果只想改它的值，就去掉前面的 let 或 const。`;
const cannotAssign: Explain = () =>
  '= 的左边必须是能存值的地方，比如变量。想比较是否相等，请用 ===。';
const needsReturn: Explain = () =>
  '这个函数要交回一个结果，却没有 return。请在最后写上 return 和结果。';

/** By TypeScript's error number. Each is given what the English message has in quotes, in order. */
const EXPLANATIONS: Partial<Record<number, Explain>> = {
  1002: () => '字符串没有结束。请在末尾补上和开头一样的引号。',
  1003: () => '这里需要一个名字，比如变量名或属性名。',
  1005: (symbol) => `这里好像少了 ${symbol} 。也看看前面的括号是否成对。`,
  1109: () => '这里还缺一个值，算式没有写完。',
  1127: () => '代码里不能用这个字符。它多半是中文标点，请换成英文的。',
  1128: () => '这里有多余的代码。看看是不是多了一个括号，或者 else 前面没有配对的 if。',
  1155: () => '用 const 声明时必须马上给它一个值。想以后再给，就改用 let。',
  1434: () => '看不懂这个词。看看是不是拼错了，或者少了括号、运算符。',
  1435: (word) => `看不懂这个词。你想写的是 ${word} 吗？`,
  2300: declaredTwice,
  2304: unknownName,
  2322: (given, wanted) => `这里需要 ${wanted} 类型的值，你给的却是 ${given}。`,
  2339: (name, type) =>
    `${type} 类型的值没有 ${name}。看看名字有没有写错，点号前面是不是你想要的那个值。`,
  2345: (given, wanted) => `这个参数应该是 ${wanted} 类型，你传入的却是 ${given}。`,
  2349: () => '这不是函数，后面不能加圆括号。取数组里的一项要用方括号，乘法要写出 *。',
  2353: (name, type) => `${type} 里没有 ${name} 这一项。看看名字有没有写错。`,
  2355: needsReturn,
  2362: () => notANumber('左'),
  2363: () => notANumber('右'),
  2364: cannotAssign,
  2365: (sign, left, right) =>
    `${left} 和 ${right} 之间不能用 ${sign} 。连着比较要拆成两半，再用 && 连起来。`,
  2366: () => '有些情况下，函数走到最后也没遇到 return。请让每种情况都交回一个结果。',
  2367: (left, right) =>
    `一边是 ${left}，另一边是 ${right}，它们永远不会相等。看看是不是比错了对象。`,
  2448: (name) => `${name} 还没声明就用上了。请把声明它的那一行移到前面。`,
  2451: declaredTwice,
  2454: (name) => `${name} 还没有值就用上了。声明时先给它一个初始值。`,
  2488: (type) => `${type} 不是数组，不能一项一项地取。`,
  2532: () => maybeMissing(),
  2538: (type) => `${type} 不能当下标，方括号里应该是一个数字。`,
  2551: (name, type, meant) => `${type} 类型的值没有 ${name}。你想写的是 ${meant} 吗？`,
  2552: (name, meant) => `找不到 ${name}。你想写的是 ${meant} 吗？注意大小写。`,
  2554: () => '参数的个数不对。把鼠标移到函数名上，看看它需要哪几个。',
  2561: (name, type, meant) => `${type} 里没有 ${name} 这一项。你想写的是 ${meant} 吗？`,
  2584: (name) => `这里用不了 ${name}。你的函数只管算出结果，画面交给游戏去画。`,
  2588: (name) => `${name} 是用 const 声明的，不能再赋值。需要改它的话，请改用 let 声明。`,
  2693: (name) => `${name} 是类型的名字，不能当作值来用。`,
  2695: () => '逗号左边的值没有用上。二维数组要写成 grid[row][col]，不是 grid[row, col]。',
  2739: (_, type) => missingProperty(`${type} 该有的几项`),
  2740: (given, wanted) => `这里需要 ${wanted} 类型的值，你给的却是 ${given}。`,
  2741: (name) => missingProperty(name),
  2820: (given, _, meant) => `这里不能用 ${given}。你想写的是 ${meant} 吗？`,
  2839: () => '=== 不会比较对象或数组里面的内容，请把里面的每一项分别比较。',
  18004: unknownName,
  18047: maybeMissing,
  18048: maybeMissing,
};

/** A type error in plain Chinese. The caller shows TypeScript's own words after it. */
export function explainInChinese({ number, message, text }: TypeProblem): string {
  // At `if (n % 2 = 0)` TypeScript asks for a bracket, which is not the mistake.
  if (number === 1005 && text === '=') return cannotAssign();
  const quoted = [...message.split('\n')[0].matchAll(/(?<=^|\s)'(.+?)'(?=[\s.,?]|$)/g)];
  const explain =
    EXPLANATIONS[number] ?? (() => '这里的写法有问题。下面是 TypeScript 的英文说明：');
  return explain(...quoted.map(([, part]) => part));
}
