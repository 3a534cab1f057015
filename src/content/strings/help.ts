import { defineStrings } from './define-strings.ts';

export const helpStrings = defineStrings({
  en: {
    onlyChanges: 'These are the parts that change. The rest of the program stays as it was.',
    linePuzzle: 'Put the lines in order',
    instructions:
      'These lines make a working answer, but they are mixed up. Drag them into order, or tap a line and then the place where it belongs.',
    keys: 'Space picks a line up and puts it down. The up and down arrows move it.',
    lines: 'Lines to put in order',
    picked: 'Now choose where it goes.',
    moved: (place: number, count: number) => `It is now line ${place} of ${count}.`,
    check: 'Check this order',
    checking: 'Checking…',
    passed: 'That order works. Read it from the top: can you say what each line does?',
    failed: 'Not yet. Is every name made before it is used? Is each line inside the right braces?',
    unbalanced: 'Not yet. Each `}` needs a `{` somewhere above it.',
    onLine: (line: number, what: string) => `Line ${line} of this order: ${what}`,
    failedCheck: (about: string) => `This order runs, but fails a check: “${about}”.`,
    unchecked: 'The checks could not run. Try again.',
    solution: 'The model answer',
    differs: 'Not in your code:',
    differences: (count: number) =>
      `${count === 1 ? 'The line marked `+` differs' : `The ${count} lines marked \`+\` differ`} from yours. Different need not mean wrong: there are many right answers.`,
    same: 'Your code has every line of this answer.',
    otherCheck: (wanted: string, taken: string) =>
      `“${wanted}” takes many calls, so these steps are from another check: “${taken}”.`,
    earlierCall: 'These steps are from the earlier code in the game, not the code in the editor.',
  },
  zh: {
    onlyChanges: '这里只列出有改动的部分，程序的其余部分不变。',
    linePuzzle: '给代码行排排队',
    instructions:
      '下面这几行能拼成正确答案，只是顺序打乱了。把它们拖到正确的位置；也可以先点一行，再点它该去的地方。',
    keys: '按空格键拿起或放下一行，按上下方向键移动它。',
    lines: '待排序的代码',
    picked: '现在选一选它该放在哪里。',
    moved: (place: number, count: number) => `现在是第 ${place} 行，共 ${count} 行。`,
    check: '检查这个顺序',
    checking: '正在检查……',
    passed: '排对了！从头读一遍，你能说出每一行在做什么吗？',
    failed: '还不对。每个变量都是先声明、后使用的吗？每一行都放在对的花括号里了吗？',
    unbalanced: '还不对。每个 `}` 的上方都要有一个和它配对的 `{`。',
    onLine: (line: number, what: string) => `这个顺序的第 ${line} 行：${what}`,
    failedCheck: (about: string) => `这个顺序能运行，但有一项检查没通过：“${about}”。`,
    unchecked: '这次没能完成检查，请再试一次。',
    solution: '参考答案',
    differs: '你的代码里没有这一行：',
    differences: (count: number) =>
      `标着 \`+\` 的 ${count} 行和你写的不一样。不一样未必就是错，正确的写法有很多种。`,
    same: '这个答案的每一行，你的代码里都有。',
    otherCheck: (wanted: string, taken: string) =>
      `“${wanted}”要调用很多次，没法单步查看。这里看的是另一项检查：“${taken}”。`,
    earlierCall: '这里看的是游戏中的旧代码，不是编辑器里现在的代码。',
  },
});
