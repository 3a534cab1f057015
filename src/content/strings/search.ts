import { defineStrings } from './define-strings.ts';

export const searchStrings = defineStrings({
  en: {
    search: 'Search',
    field: 'Search the lessons',
    close: 'Close',
    invitation: 'Look for an idea, a game or a function. For example:',
    examples: ['array', 'loop', 'random', 'canMove'],
    loading: 'Loading…',
    failed: 'Search could not load. Check the connection, then open it again.',
    found: (count: number) => (count === 1 ? '1 result' : `${count} results`),
    nothing: (query: string) => `No page has “${query}”. Try fewer or shorter words.`,
    tuckedAway: 'Mentioned in a hint or a note on this page.',
  },
  zh: {
    search: '搜索',
    field: '搜索课程',
    close: '关闭',
    invitation: '可以搜知识点、游戏名或函数名，比如：',
    examples: ['数组', '循环', '随机', 'canMove'],
    loading: '正在加载……',
    failed: '搜索没能加载。请检查网络连接，再重新打开。',
    found: (count: number) => `找到 ${count} 条结果`,
    nothing: (query: string) => `没有找到“${query}”。换个短一点的词试试吧。`,
    tuckedAway: '出现在这一页的提示或备注里。',
  },
});
