import { defineStrings } from './define-strings.ts';

export const programStrings = defineStrings({
  en: {
    fromLesson: (title: string) => `Lesson: ${title}`,
    brickGame: 'My brick game',
    tooSlowToStep: 'This frame took too long to reach, so it cannot be stepped through.',
    useOwn: 'Use my own functions',
    nowOwn: (names: string[]) => `These are now your own: ${names.join(', ')}.`,
    nothingToSwap:
      'Nothing was swapped. A function comes in once you have passed its exercise, unless you have changed it here.',
    cannotSwap: 'Nothing was swapped, because this code cannot run yet. Press Run to see why.',
    wantMore: 'Want to change more than a rule?',
    readWhole: 'Read the whole program',
  },
  zh: {
    fromLesson: (title: string) => `来自这一课：${title}`,
    brickGame: '我的打砖块',
    tooSlowToStep: '重演到这一帧用时太久，没法单步查看。',
    useOwn: '换上我写的函数',
    nowOwn: (names: string[]) => `已经换上你写的：${names.join('、')}。`,
    nothingToSwap: '没有可换的函数。通过了哪道练习，才能换上那个函数；在这里改过的函数不会被换掉。',
    cannotSwap: '这段代码还不能运行，所以没有换。点“运行”看看原因。',
    wantMore: '想改的不止一条规则？',
    readWhole: '读一读完整的程序',
  },
});
