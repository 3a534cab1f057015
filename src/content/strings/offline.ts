import { defineStrings } from './define-strings.ts';

export const offlineStrings = defineStrings({
  en: {
    opening: 'Opening the lessons…',
    ifStuck:
      'If nothing happens, open this file with Chrome 109, Edge 109, Firefox 115 or later, with JavaScript on. If that fails too, the file was cut short: copy it again.',
  },
  zh: {
    opening: '正在打开课程……',
    ifStuck:
      '如果一直停在这里，请改用 Chrome 109、Edge 109、Firefox 115 或更新的浏览器打开，并允许 JavaScript 运行；双核浏览器请切换到“极速模式”。还是不行，就是文件没拷完整，请重新拷贝一份。',
  },
});
