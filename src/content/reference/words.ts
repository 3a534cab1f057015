import type { Entry } from './entry.ts';

export const words: Entry[] = [
  {
    id: 'bug',
    title: { en: 'Bug and error', zh: 'bug 和报错' },
    also: 'bug | error | debug | debugging | 捉虫 | 报错 | 调试 | 语法错误',
    lesson: 'puzzle/solvable',
    what: {
      en: 'A bug is a mistake in a program. Some stop it, with an error on a line. Others only give a wrong result: compare it with the one you expect.',
      zh: 'bug 是程序里的错误，找出来改掉叫“捉虫”。有的会在某一行报错，有的只是结果不对，要和期望的结果对比才看得出来。',
    },
  },
  {
    id: 'editor',
    title: { en: 'Editor and starter', zh: '编辑器和初始代码' },
    also: 'editor | starter | 编辑器 | 初始代码',
    lesson: 'start/shapes',
    what: {
      en: 'The editor is where you type. The starter is the code that an exercise begins with, and Reset brings it back.',
      zh: '编辑器是写代码的地方。初始代码是练习一开始给出的代码，点“重置”可以恢复。',
    },
  },
  {
    id: 'input-method',
    title: { en: 'Input method', zh: '输入法' },
    also: 'full-width | 全角 | 半角 | 中文标点',
    lesson: 'start/shapes',
    what: {
      en: 'What turns keys into Chinese characters. Switch it to English for code: `（` and `；` only look like `(` and `;`.',
      zh: '写代码时要切换到英文。中文的 `（` 和 `；` 只是看起来像 `(` 和 `;`，电脑不认。',
    },
  },
  {
    id: 'four-steps',
    title: { en: 'Command, process, output, judge', zh: '指令、处理、输出、判断' },
    also: 'command | processes | judged | 下达指令 | 处理',
    lesson: 'puzzle/game-loop',
    what: {
      en: 'One turn of a game: the player presses a key, the program changes its data, shows the result, and tests for a win.',
      zh: '游戏的一个回合：玩家按键，程序修改数据，显示结果，再判断有没有赢。',
    },
  },
  {
    id: 'flowchart',
    title: { en: 'Flowchart', zh: '流程图' },
    also: 'flow chart',
    lesson: 'start/decisions',
    what: {
      en: 'A picture of the ways through some code. A box does something, and a diamond asks a question.',
      zh: '表示代码执行路线的图。方框是处理，菱形是判断。',
    },
  },
  {
    id: 'basic',
    title: { en: 'BASIC', zh: 'BASIC' },
    also: 'Visual Basic | VB | article | 原文',
    lesson: 'puzzle/game-loop',
    what: {
      en: 'An older family of programming languages. The four articles behind these courses are written for it.',
      zh: '一类较早的编程语言。四门课所依据的文章，也就是“原文”，用的都是它。',
    },
  },
  {
    id: 'record',
    title: { en: 'Keeping a record', zh: '打擂台' },
    also: 'largest | smallest | maximum | minimum | 最大值 | 最小值 | 纪录',
    lesson: 'blocks/bounds',
    what: {
      en: 'To find the largest or smallest, remember the best so far, and replace it whenever it is beaten.',
      zh: '求最大值或最小值的办法：记住目前最好的，遇到更好的就换掉。',
    },
  },
  {
    id: 'magic-number',
    title: { en: 'Magic number', zh: '魔法数字' },
    lesson: 'blocks/long-bar',
    what: {
      en: 'A number in code whose reason is not written down. Name it, or work it out.',
      zh: '代码里没写明来历的数。应该给它起名字，或者把它算出来。',
    },
  },
  {
    id: 'shuffle',
    title: { en: 'Shuffle', zh: '洗牌' },
    also: 'deal | redraw everything | marks | 全部重抽 | 做上标记 | fair | Fisher–Yates shuffle | swap | 公平 | 交换 | Fisher–Yates 洗牌法',
    lesson: 'puzzle/shuffle',
    what: {
      en: 'Putting things in a random order, called a deal. It is fair if every order is equally likely.',
      zh: '把顺序随机打乱。每种顺序出现的机会都一样，才叫公平。',
    },
  },
  {
    id: 'heat-map',
    title: { en: 'Heat map', zh: '热力图' },
    lesson: 'puzzle/shuffle',
    what: {
      en: 'A grid of squares that shows how often each thing happened.',
      zh: '用一格格的大小或深浅，表示每种情况出现了多少次。',
    },
  },
  {
    id: 'inversion',
    title: { en: 'Inversion', zh: '逆序对' },
    also: '逆序数',
    lesson: 'puzzle/solvable',
    what: {
      en: 'Two tiles of which the bigger comes first, however far apart they are.',
      zh: '两个方块，大的排在小的前面，不管隔多远。',
    },
  },
  {
    id: 'easing',
    title: { en: 'Progress and easing', zh: '进度和缓动' },
    also: 'progress | easing | animation | 进度 | 缓动 | 动画',
    lesson: 'puzzle/animation',
    what: {
      en: 'Progress runs from 0 to 1 during a move. Easing bends it, so that the speed changes.',
      zh: '一次移动中，进度从 0 变到 1。让进度变得有快有慢，叫缓动。',
    },
  },
  {
    id: 'search',
    title: { en: 'Search and estimate', zh: '搜索和估计' },
    also: 'search | estimate | 搜索 | 估计',
    lesson: 'puzzle/solver',
    what: {
      en: 'A search tries moves, and backs up. An estimate guesses how many are left.',
      zh: '搜索是试着走，走不通再退回。估计是猜一猜还要走几步。',
    },
  },
  {
    id: 'well',
    title: { en: 'Piece, block and well', zh: '方块、小方格和井' },
    also: 'piece | blocks | well | 方块 | 小方格 | 井',
    lesson: 'blocks/pieces',
    what: {
      en: 'In Falling Blocks, a piece is made of blocks, and falls into the well.',
      zh: '在俄罗斯方块里，方块由几个小方格拼成，落进井里。',
    },
  },
  {
    id: 'rotate',
    title: { en: 'Turning a piece', zh: '旋转' },
    also: 'anticlockwise | rotate | 逆时针 | 翻转',
    lesson: 'blocks/rotate',
    what: {
      en: 'A quarter turn anticlockwise takes the top row to the left side.',
      zh: '逆时针转四分之一圈，最上面一行就到了左边。原文叫“翻转”。',
    },
  },
  {
    id: 'lock',
    title: { en: 'Locking', zh: '固定' },
    also: 'lock | 固化',
    lesson: 'blocks/lock',
    what: {
      en: 'Writing a piece that has landed into the well.',
      zh: '把着陆的方块写进井里。原文叫“固化”。',
    },
  },
  {
    id: 'segment',
    title: { en: 'Segment and beat', zh: '蛇的节和拍' },
    also: 'segment | beat | old head | 拍 | 旧蛇头',
    lesson: 'snake/grid',
    what: {
      en: 'A segment is one cell of the snake, and the head is number 1. A beat is one step in time, which lasts several frames.',
      zh: '蛇占的一格叫一节，蛇头是第 1 节。蛇走一步的时间叫一拍，有好几帧长。',
    },
  },
  {
    id: 'hue',
    title: { en: 'Hue', zh: '色相' },
    also: 'saturation | brightness | 饱和度 | 亮度',
    lesson: 'snake/colours',
    what: {
      en: 'A colour’s angle on the colour wheel. Saturation is how strong it is, and brightness how light.',
      zh: '颜色在色环上的角度。饱和度是有多浓，亮度是有多亮。',
    },
  },
  {
    id: 'wrap',
    title: { en: 'Wrapping', zh: '绕回' },
    also: 'wrap',
    lesson: 'snake/wrap',
    what: {
      en: 'Leaving by one edge, and coming in by the opposite one.',
      zh: '从一边出去，再从对面进来。',
    },
  },
  {
    id: 'bmi',
    title: { en: 'Body mass index', zh: '身体质量指数' },
    also: 'BMI',
    lesson: 'snake/bmi',
    what: {
      en: 'Weight in kilograms, divided by the square of the height in metres. Its bands are for adults.',
      zh: '体重（千克）除以身高（米）的平方。它的分档只适用于成年人。',
    },
  },
  {
    id: 'zones',
    title: { en: 'Zones of the board', zh: '飞行棋的区域' },
    also: 'hangar | pad | ring | home lane | finish | 机库 | 起飞点 | 环道 | 返航线 | 终点 | 机场 | 战场',
    lesson: 'aeroplane/board',
    what: {
      en: 'A plane goes from its hangar to its pad, round the ring, and up its home lane to the finish.',
      zh: '飞机从机库到起飞点，绕过环道，再沿返航线到达终点。',
    },
  },
  {
    id: 'position',
    title: { en: 'Position and ring square', zh: '位置和格号' },
    also: 'position | ring square | screen point | 位置 | 格号 | 屏幕坐标 | 相对坐标 | 绝对坐标',
    lesson: 'aeroplane/coordinates',
    what: {
      en: 'A position counts from a player’s own start, and a ring square from Red’s. A screen point says where to draw.',
      zh: '位置从玩家自己的起点数起，格号从红方的起点数起。屏幕坐标说明画在哪里。',
    },
  },
  {
    id: 'blockade',
    title: { en: 'Stack and blockade', zh: '叠子' },
    also: 'stack | blockade | 挡路',
    lesson: 'aeroplane/capture',
    what: {
      en: 'Two or more planes of one colour on a square. Others cannot pass.',
      zh: '同色的两架或更多飞机停在一格，会挡住别人的路。',
    },
  },
  {
    id: 'pip',
    title: { en: 'Pip', zh: '点数' },
    also: 'pips',
    lesson: 'aeroplane/finish',
    what: { en: 'One dot on a die. Each is worth one square.', zh: '骰子上点的个数，一点走一格。' },
  },
];
