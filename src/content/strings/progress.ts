import { defineStrings } from './define-strings.ts';

export const progressStrings = defineStrings({
  en: {
    untouched: 'Not started',
    tried: 'Tried',
    passed: 'Passed',
    'passed-with-solution': 'Passed with help',
  },
  zh: {
    untouched: '未开始',
    tried: '试过了',
    passed: '已通过',
    'passed-with-solution': '借助帮助通过',
  },
});
