import { defineStrings } from './define-strings.ts';

export const playStrings = defineStrings({
  en: {
    title: (game: string) => `Play ${game}`,
    description: (game: string) =>
      `Play the finished ${game}, or run it on the rules that you wrote.`,
    heading: 'Make it your game',
    explanation:
      'This game is made of the rules below. Each one that you pass in its lesson becomes yours. Open any rule to change it freely: there are no checks here.',
    useMine: 'Run the game on my code',
    count: (mine: number, all: number) => `${mine} of ${all} rules are yours`,
    owners: { finished: 'Not yours yet', passed: 'Yours', changed: 'Changed by you' },
    lesson: 'Its lesson',
    back: 'All rules',
    putBack: 'Drop my changes',
    undoPutBack: 'Bring my changes back',
    applied: 'Your code is running the game.',
    save: 'Save my game as one file',
    saveHint: 'It plays anywhere with no internet, and has your code inside.',
    madeBy: (game: string) => `My ${game}`,
    myCode: 'The code that I wrote',
    madeWith: 'Made with Tiny Game Lab.',
  },
  zh: {
    title: (game: string) => `玩${game}`,
    description: (game: string) => `玩完整版的${game}，也可以换上你自己写的规则。`,
    heading: '把它变成你的游戏',
    explanation:
      '这个游戏由下面这些规则组成。哪一课通过了，那条规则就归你。点开任何一条都可以随意改，这里不做检查。',
    useMine: '用我的代码运行游戏',
    count: (mine: number, all: number) => `${all} 条规则里，有 ${mine} 条是你写的`,
    owners: { finished: '还不是你的', passed: '你写的', changed: '你改过的' },
    lesson: '去看这一课',
    back: '全部规则',
    putBack: '放弃我的修改',
    undoPutBack: '找回我的修改',
    applied: '游戏已经用上了你的代码。',
    save: '把我的游戏存成一个文件',
    saveHint: '不联网也能玩，里面还带着你写的代码。',
    madeBy: (game: string) => `我的${game}`,
    myCode: '我写的代码',
    madeWith: '用“小游戏工坊”制作。',
  },
});
