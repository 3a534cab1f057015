import type { GameCourse } from '#authoring/course.ts';

const step = (lesson: string, en: string, zh: string): GameCourse['steps'][number] => ({
  lesson,
  step: { en, zh },
});

export const course: GameCourse = {
  order: 3,
  hue: 'green',
  title: { en: 'Snake', zh: '贪吃蛇' },
  summary: {
    en: 'Keep a whole snake in one grid of numbers, make it crawl, and learn to make decisions with `if` and `else`.',
    zh: '用一张数字网格装下整条蛇，让它爬起来，并学会用 `if` 和 `else` 做判断。',
  },
  article: {
    title: 'VisualFreeBasic游戏趣味编程',
    credit: {
      en: 'Section 7.4, on steering the snake in four directions.',
      zh: '第 7.4 节“控制小蛇向 4 个方向移动”。',
    },
  },
  steps: [
    step('move-up', 'Old head and new head: moving up', '旧蛇头和新蛇头：向上移动'),
    step('four-ways', 'A direction variable and four `if`s', '方向变量和四个 `if`'),
    step(
      'if-else',
      'Odd or even with `if` and `else`; `else` needs an `if`',
      '用 `if` 和 `else` 判断奇偶；`else` 不能单独出现',
    ),
    step('else-if', 'A typed score becomes one of five grades', '把输入的分数转成五个等级'),
    step('else-if', 'The four `if`s as one chain', '把四个 `if` 连成一串'),
    step('bmi', 'Exercise 7-2: body mass index', '练习题 7-2：身体质量指数'),
    step('keys', 'Reading W, A, S and D', '读取 W、A、S、D 键'),
    step('grid', 'Full listing: the grid and `startup`', '全部源码：网格和 `startup`'),
    step('colours', 'Full listing: `show` colours every cell', '全部源码：`show` 给每一格上色'),
    step(
      'crawl',
      'Full listing: `moveSnake` adds 1, and finds the head and tail',
      '全部源码：`moveSnake` 逐节加 1，找出蛇头和蛇尾',
    ),
    step('wrap', 'Full listing: crossing the edges', '全部源码：穿过边界'),
    step(
      'vanishing-head',
      'Full listing: writing the head and wiping the tail',
      '全部源码：写蛇头，擦蛇尾',
    ),
    step('main-loop', 'Full listing: the main loop', '全部源码：主循环'),
    step(
      'food',
      'Beyond this section: eating, growing and crashing',
      '本节之后：吃食、变长和撞上自己',
    ),
  ],
  departures: [
    {
      what: {
        en: 'The first three lessons come from the listing at the article’s end.',
        zh: '前三课取自原文末尾的全部源码。',
      },
      why: {
        en: 'The article builds on earlier sections, and takes the grid as known.',
        zh: '原文接着前几节往下讲，默认读者已经熟悉网格。',
      },
    },
    {
      what: { en: 'The middle row is found by rounding down.', zh: '中间那一行用向下取整来求。' },
      why: {
        en: 'BASIC rounds 8.5 to the even number, 8. Rounding down gives the same row, and finds the true middle of every odd size.',
        zh: 'BASIC 把 8.5 舍入到偶数 8。向下取整得到的是同一行，而且行数是任何奇数时都正好居中。',
      },
    },
    {
      what: {
        en: 'Moving up starts from the old head’s row.',
        zh: '向上移动时，从旧蛇头的行号算起。',
      },
      why: {
        en: 'The first snippet uses the tail’s column. It looks like a copying slip: the full listing has it right.',
        zh: '第一段示例代码用了蛇尾的列号，像是抄错了；全部源码里是对的。',
      },
    },
    {
      what: {
        en: 'The game listens for key presses, and refuses a turn straight back.',
        zh: '游戏监听按键事件，并且不允许直接掉头。',
      },
      why: {
        en: 'Looking at the keys every 100 ms can miss a quick tap, and turning back cuts a snake of five down to three.',
        zh: '每 100 毫秒查看一次键盘，会漏掉很快的按键；直接掉头则会让五节的蛇只剩三节。',
      },
    },
    {
      what: { en: 'The tail is wiped before the head is written.', zh: '先擦蛇尾，再写蛇头。' },
      why: {
        en: 'The other way round, a head that follows its tail is erased.',
        zh: '顺序反过来，紧跟着蛇尾的蛇头就会被擦掉。',
      },
    },
    {
      what: {
        en: 'Odd or even, the grades and BMI each drive something on screen.',
        zh: '奇偶、等级和 BMI 都会改变屏幕上的画面。',
      },
      why: {
        en: 'The article prints its answers, and leaves the BMI bands for the reader to look up. The course gives China’s and the WHO’s.',
        zh: '原文只把结果打印出来，BMI 的标准留给读者自己查。课程给出了中国和世界卫生组织的两套标准。',
      },
    },
    {
      what: {
        en: 'There are apples, crashes and a score, and the finished game is played on green squared paper.',
        zh: '加入了苹果、碰撞和得分，完整版的背景换成了绿色方格纸。',
      },
      why: {
        en: 'The section stops at a snake that moves over grey cells. A game needs a goal and an end.',
        zh: '这一节只讲到蛇在灰色格子上移动，而一个游戏还需要目标和结局。',
      },
    },
  ],
};
