import type { Entry } from './entry.ts';

export const functions: Entry[] = [
  {
    id: 'function',
    title: { en: 'Function', zh: '函数' },
    code: ['function'],
    also: 'method | 方法 | 自定义函数',
    lesson: 'start/functions',
    what: {
      en: 'Lines of code with a name. Declare it once, and call it as often as you like.',
      zh: '一段有名字的代码。声明一次，想调用几次都行。',
    },
    example: "function greet() {\n  console.log('Hello');\n}\ngreet();",
    mistake: { en: 'Declaring it and never calling it.', zh: '只声明，没有调用。' },
    scratch: { en: 'Make a Block', zh: '制作新的积木' },
    python: "def greet():\n    print('Hello')",
  },
  {
    id: 'call',
    title: { en: 'Call', zh: '调用' },
    also: 'calls',
    lesson: 'start/shapes',
    what: {
      en: 'A function’s name, then values in round brackets. It runs the function. With no brackets, the function itself is handed over.',
      zh: '函数名加上圆括号里的值，让函数执行一次。不写括号，传过去的就是函数本身。',
    },
    example: 'const whole = Math.floor(2.5);',
    mistake: { en: 'Giving the values in the wrong order.', zh: '括号里的值顺序不对。' },
    scratch: { en: 'using a block', zh: '使用一块积木' },
    python: 'whole = round(2.4)',
  },
  {
    id: 'parameter',
    title: { en: 'Parameter', zh: '参数' },
    also: 'argument | arguments',
    lesson: 'start/functions',
    what: {
      en: 'A variable in a function’s top line. It gets its value from each call.',
      zh: '写在函数第一行的变量，每次调用时得到值。',
    },
    example: 'function show(n: number) {\n  console.log(n);\n}\nshow(7);',
    mistake: { en: 'Using it outside its function.', zh: '在函数外面使用它。' },
    scratch: { en: 'Add an input', zh: '添加输入项' },
    python: 'def show(n):\n    print(n)',
  },
  {
    id: 'return',
    title: { en: 'Return value', zh: '返回值' },
    code: ['return'],
    also: 'return nothing | early return | 返回 | 提前返回',
    lesson: 'start/functions',
    what: {
      en: '`return` ends a function at once, and hands a value back. `return;` hands back nothing.',
      zh: '`return` 立刻结束函数，并交回一个值。`return;` 只结束，不交回值。',
    },
    example: 'function double(n: number) {\n  return n * 2;\n}\nconst four = double(2);',
    mistake: {
      en: 'Putting it inside a loop that should finish first.',
      zh: '写在了本该执行完的循环里面。',
    },
    scratch: { en: 'a round block, which reports a value', zh: '圆角的积木，它会给出一个值' },
    python: 'def double(n):\n    return n * 2',
  },
  {
    id: 'scope',
    title: { en: 'Scope', zh: '作用域' },
    also: 'top level | 最外层 | 全局变量 | 局部变量',
    lesson: 'start/functions',
    what: {
      en: 'A variable exists only inside the curly brackets where it was declared. At the top level, every function can use it.',
      zh: '变量只在声明它的那对花括号里有效。声明在最外层的，哪个函数都能用。',
    },
    example: 'const gap = 30;\nif (gap > 0) {\n  const twice = gap * 2;\n  console.log(twice);\n}',
    mistake: {
      en: 'Declaring a total inside the loop, so that it starts again each time.',
      zh: '把总数声明在循环里，每一遍都从头算。',
    },
    scratch: { en: '“For this sprite only”', zh: '“仅适用于当前角色”' },
    python: 'def f():\n    twice = gap * 2',
  },
];
