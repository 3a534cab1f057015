import { defineStrings } from './define-strings.ts';

export const whereStrings = defineStrings({
  en: {
    searching: 'Trying small changes to your code…',
    found: (line: number) => `One small change on line ${line} would pass every check. Look here:`,
    showChange: 'Show the change',
    why: 'Before you type it in, work out why it helps.',
    none: 'None of the small changes that were tried would pass. The code may need a new step, or more than one change. Step through it, or take a hint.',
    unfinished:
      'The search stopped before it found a change that would pass. Step through your code, or take a hint.',
  },
  zh: {
    searching: '正在试着给你的代码做些小改动……',
    found: (line: number) => `只要在第 ${line} 行改一个小地方，就能通过全部检查。看看这里：`,
    showChange: '看看怎么改',
    why: '动手改之前，先想一想为什么这样就对了。',
    none: '试过的小改动都不能通过检查。代码可能还少一个步骤，或者要改的不止一处。单步查看一下，或者看看提示吧。',
    unfinished: '还没找到能通过检查的改法，查找就停止了。单步查看一下你的代码，或者看看提示吧。',
  },
});
