import { defineStrings } from './define-strings.ts';

export const guideStrings = defineStrings({
  en: {
    title: 'The kit',
    opening:
      'The stage is 480 wide and 360 high. `x` goes right and `y` goes down, from the top left corner. A colour or size may be left out.',
    insert: 'Insert',
    insertExample: (heading: string) => `Insert the example for ${heading}`,
    print: 'Print',
    closing: [
      {
        title: 'Look closer',
        text: 'Pause, and click a shape to find its line. Drag the timeline back, change the code and Run: the same moment plays again. In the desktop editor, click a number or a colour, and a handle lets you change it as you watch.',
      },
      {
        title: 'How the kit is made',
        text: 'There is no magic in it. `rect` calls `fillRect` on a web page’s `canvas`. `requestAnimationFrame` calls `update` and `draw` whenever the screen is ready. A listener for `keydown` notes each key in a list, where `keyDown` looks. “Take it away” gives you all of it to read.',
      },
      {
        title: 'Where to go next',
        text: 'Take your game away as a project, and add a function of your own to `kit.ts`. Then look up the Canvas tutorial on MDN Web Docs, p5.js for art, or Phaser for bigger games.',
      },
    ],
  },
  zh: {
    title: '工具箱',
    opening: '舞台宽 480、高 360。从左上角算起，`x` 向右变大，`y` 向下变大。颜色和字号可以不写。',
    insert: '插入',
    insertExample: (heading: string) => `插入 ${heading} 的例子`,
    print: '打印',
    closing: [
      {
        title: '看得更仔细',
        text: '暂停后点一个图形，就能找到画它的那一行。把时间轴往回拖，改了代码再运行，同一个瞬间会重演一遍。在电脑版编辑器里点一下数字或颜色，会出现一个小把手，可以边调边看。',
      },
      {
        title: '工具箱是怎么做的',
        text: '里面没有魔法。`rect` 调用的是网页上 `canvas` 的 `fillRect`。屏幕每次准备好，`requestAnimationFrame` 就去调用 `update` 和 `draw`。监听 `keydown` 的函数把按下的键记在一张表里，`keyDown` 查的就是这张表。点“带走”，这些代码全都能读到。',
      },
      {
        title: '接下来学什么',
        text: '把游戏作为项目带走，在 `kit.ts` 里加一个你自己的函数。然后可以去读 MDN Web Docs 的 Canvas 教程；想画画可以试试 p5.js，想做大游戏可以试试 Phaser。',
      },
    ],
  },
});
