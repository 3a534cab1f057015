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
    running: {
      finished: 'The game is running on the finished rules.',
      mine: 'Your code is running the game.',
      earlier: 'The game is still on your earlier code. Press Run to use the latest.',
    },
    notSaved:
      'With a changed rule in play, no score or position is kept. Turn the switch off for a game that counts.',
    beforeEdit: (rule: string) => `${rule}, before your edit`,
    readOriginal: 'The original message, below, may show why.',
    howToPlay: 'How to play',
    save: 'Save my game as one file',
    saveHint: 'It plays anywhere with no internet, and has your code inside.',
    savedWithFault: (rule?: string) =>
      `The file was made, but ${rule ? `\`${rule}\`` : 'one of your rules'} can stop the game, in the file too. Mend it and save again.`,
    mendOnPlayPage: 'To mend it, change the rule in Tiny Game Lab and save the game again.',
    useFinished: 'Play on with the finished rules',
    finishedInFile: 'The game is running on the finished rules, and keeps no score or position.',
    cannotRun: 'The game could not run. Open the file again.',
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
    owners: { finished: '用的是参考答案', passed: '你写的', changed: '你改过的' },
    lesson: '去看这一课',
    back: '全部规则',
    putBack: '放弃我的修改',
    undoPutBack: '找回我的修改',
    running: {
      finished: '游戏现在用的是完整版的规则。',
      mine: '游戏已经用上了你的代码。',
      earlier: '游戏用的还是你之前的代码，点“运行”才会换成最新的。',
    },
    notSaved: '用了改过的规则，这一局不记成绩，也不存档。关掉上面的开关，成绩才算数。',
    beforeEdit: (rule: string) => `${rule}（修改前）`,
    readOriginal: '看看下面原始的报错信息，也许能找到原因。',
    howToPlay: '怎么玩',
    save: '把我的游戏存成一个文件',
    saveHint: '不联网也能玩，里面还带着你写的代码。',
    savedWithFault: (rule?: string) =>
      `文件已经生成，不过${rule ? ` \`${rule}\` ` : '你的某条规则'}会让游戏停下来，文件里也一样。改好以后再存一次吧。`,
    mendOnPlayPage: '回到“小游戏工坊”改好这条规则，再重新保存一次就行了。',
    useFinished: '换成完整版的规则接着玩',
    finishedInFile: '游戏现在用的是完整版的规则，不记成绩，也不存档。',
    cannotRun: '游戏没能运行，请重新打开这个文件。',
    madeBy: (game: string) => `我的${game}`,
    myCode: '我写的代码',
    madeWith: '用“小游戏工坊”制作。',
  },
});
