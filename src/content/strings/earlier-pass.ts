import { defineStrings } from './define-strings.ts';

export const earlierPassStrings = defineStrings({
  en: {
    passed: {
      inEditor: 'You passed this exercise with this code. Press Run to try it again.',
      inHistory:
        'The code here is not the version that passed, which is kept in History. Press Run to check this one.',
    },
    byPuzzle: 'You have put the lines in order. Can you write it yourself too? Then press Run.',
    lapsed: {
      inEditor: (missed: string) =>
        `This code passed before, and you keep your tick. Today’s checks find something that it misses: “${missed}”. Press Run to see it.`,
      inHistory: (missed: string) =>
        `You passed this before, and you keep your tick. That version is in History, and today’s checks find something that it misses: “${missed}”. Press Run to check the code here.`,
    },
  },
  zh: {
    passed: {
      inEditor: '你已经用这段代码通过了这道练习。点“运行”可以再试一试。',
      inHistory: '现在的代码和通过时的不一样，通过的那一版留在“历史”里。点“运行”检查一下这一版吧。',
    },
    byPuzzle: '你已经把代码行排对了。能不能自己再写一遍？写好后点“运行”。',
    lapsed: {
      inEditor: (missed: string) =>
        `这段代码以前通过了，你的对勾还在。不过按现在的检查，它还有一处没过关：“${missed}”。点“运行”看看吧。`,
      inHistory: (missed: string) =>
        `你以前通过了这道练习，对勾还在，那一版留在“历史”里。不过按现在的检查，它还有一处没过关：“${missed}”。点“运行”可以检查眼前这一版。`,
    },
  },
});
