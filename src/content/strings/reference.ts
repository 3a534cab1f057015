import { defineStrings } from './define-strings.ts';

export const referenceStrings = defineStrings({
  en: {
    description:
      'Every piece of TypeScript and every term that the lessons use, with an example to run.',
    sections: 'Sections',
    print: 'Print as a card',
    mistake: 'Usual mistake',
    taughtIn: 'Taught in',
    noBlock: 'There is no block for it.',
    pygame: 'The Python lines in this section use Pygame, or Python’s own `random` and `json`.',
    openPage: 'Open the whole reference',
    lookUp: (title: string) => `Look up: ${title}`,
  },
  zh: {
    description: '课文里用到的每种写法、每个术语，都配有可以运行的例子。',
    sections: '分类',
    print: '打印成速查卡',
    mistake: '常见错误',
    taughtIn: '在哪一课学',
    noBlock: '没有对应的积木。',
    pygame: '这一部分的 Python 写法用的是 Pygame，以及 Python 自带的 `random` 和 `json`。',
    openPage: '打开整本速查手册',
    lookUp: (title: string) => `查一查：${title}`,
  },
});
