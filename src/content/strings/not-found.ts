import { defineStrings } from './define-strings.ts';

export const notFoundStrings = defineStrings({
  en: {
    title: 'Page not found',
    explanation:
      'Nothing lives at this address. Check its spelling, or pick a course. Your work is safe.',
    suggestion: 'Did you mean this page?',
    home: 'Go to the home page',
  },
  zh: {
    title: '找不到这个页面',
    explanation: '这个地址上什么也没有。看看是不是输错了，或者直接选一门课。你写的代码都还在。',
    suggestion: '你要找的是不是这一页？',
    home: '回到首页',
  },
});
