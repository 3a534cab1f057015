import { defineStrings } from './define-strings.ts';

export const exampleStrings = defineStrings({
  en: {
    example: 'Example to edit and run',
    given: (names: string[]) => `It can also call ${names.join(', ')}.`,
    nothing: 'It ran, and has nothing to show. Try `console.log`.',
    stage: 'The example’s stage. Click it to give it the keys.',
    sound: 'Play with sound',
  },
  zh: {
    example: '可以修改和运行的例子',
    given: (names: string[]) => `还可以调用 ${names.join('、')}。`,
    nothing: '运行完了，没有可以显示的结果。试试 `console.log`。',
    stage: '例子的舞台。点一下，按键就归它了。',
    sound: '打开声音再运行',
  },
});
