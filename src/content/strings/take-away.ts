import { defineStrings } from './define-strings.ts';

/** The words inside the files that a game is taken away in. */
export const takeAwayStrings = defineStrings({
  en: {
    yourGame: 'Your game. Change anything in it, save this file, and look at the page again.',
    hooks:
      'The kit calls these. If you write another of update, draw, onKey and onTap, add it here.',
    start: 'Starts the game, with touch buttons for these keys.',
    readme: (title: string) => `# ${title}

A game made in the studio of Tiny Game Lab. You need [Node.js](https://nodejs.org) 22.12 or later.

\`\`\`sh
npm install     # once: fetches Vite and TypeScript
npm run dev     # prints an address; the game there reloads whenever you save
npm run check   # looks for type errors
npm run build   # writes dist/, which any web host can serve
\`\`\`

| File          | Holds                                                |
| ------------- | ---------------------------------------------------- |
| \`src/game.ts\` | Your game                                            |
| \`src/kit.ts\`  | \`rect\`, \`keyDown\`, the game loop and the rest. Read it! |
| \`index.html\`  | The page, with its canvas                            |

Nothing here checks the values that you give the kit, or stops an endless loop. If the game stops, press F12 and read the console.

The kit is under the MIT licence, and the game is yours.
`,
  },
  zh: {
    yourGame: '你的游戏。随便改，保存这个文件，再回到页面看看。',
    hooks: '工具箱会调用这几个函数。如果又写了 update、draw、onKey、onTap 中的别的，也要加到这里。',
    start: '开始游戏，并为这些键准备触摸按钮。',
    readme: (title: string) => `# ${title}

这是在小游戏工坊的工作室里做的游戏。需要先安装 [Node.js](https://nodejs.org) 22.12 或更新的版本。

\`\`\`sh
npm install     # 只需一次：下载 Vite 和 TypeScript
npm run dev     # 会给出一个网址；每次保存，那里的游戏都会自动刷新
npm run check   # 检查类型错误
npm run build   # 生成 dist/，放到任何网站空间上都能玩
\`\`\`

| 文件          | 内容                                       |
| ------------- | ------------------------------------------ |
| \`src/game.ts\` | 你的游戏                                   |
| \`src/kit.ts\`  | \`rect\`、\`keyDown\`、游戏循环等等，值得读一读 |
| \`index.html\`  | 网页和上面的 canvas                        |

这里不会检查你传给工具箱的值，也不会拦住死循环。游戏停了的话，按 F12 看看控制台。

工具箱采用 MIT 许可，游戏归你自己。
`,
  },
});
