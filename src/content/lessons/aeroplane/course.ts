import type { GameCourse } from '#authoring/course.ts';

const step = (lesson: string, en: string, zh: string): GameCourse['steps'][number] => ({
  lesson,
  step: { en, zh },
});

export const course: GameCourse = {
  order: 4,
  hue: 'red',
  title: { en: 'Aeroplane Chess', zh: '飞行棋' },
  summary: {
    en: 'Build a board game for four: records, files, coordinates, turns, and a computer player of your own.',
    zh: '做一个四人棋盘游戏：学会记录、文件、坐标和轮流，再写一位自己的电脑玩家。',
  },
  howToPlay: [
    {
      en: 'Take turns to roll. A 6 lets a plane out of its hangar onto its pad, and any 6 gives another roll.',
      zh: '大家轮流掷骰子。掷出 6，可以让一架飞机从机库进入起飞点；只要掷出 6，就能再掷一次。',
    },
    {
      en: 'Move one plane by the number rolled: clockwise round the ring, then up the lane of its own colour.',
      zh: '掷出几点，就选一架飞机走几格：先顺时针绕环道，再进入自己颜色的返航线。',
    },
    {
      en: 'Land on your own colour on the ring, and you jump 4 squares to the next one, unless it is the last before your lane.',
      zh: '在环道上停到自己的颜色，就向前跳 4 格；返航线前的最后一格不跳。',
    },
    {
      en: 'Land or jump onto the start of your dashed line, and you fly along it. The flight shoots down a lone plane under the line, and two planes there close it.',
      zh: '走到或跳到自己虚线的起点，就沿虚线飞过去。虚线下只有一架敌机，会被击落；叠着两架，就飞不过去。',
    },
    {
      en: 'Land on another colour’s plane, and it goes back to its hangar.',
      zh: '停到别人的飞机所在的格子，就把它击落，送回机库。',
    },
    {
      en: 'Two planes of one colour on a ring square are a blockade. Others bounce back from it. Land right on it, and you all go back to your hangars.',
      zh: '同色的两架飞机停在环道的同一格，叫“叠子”。别人碰到叠子要往回走；正好停在上面，双方都回机库。',
    },
    {
      en: 'The finish needs the exact roll: spare steps are walked back. The first to bring all four planes home wins.',
      zh: '点数正好才能到终点，多出来的要往回走。四架飞机先全部到达的一方获胜。',
    },
    {
      en: 'Before a game, the settings can change the take-off rolls, turn blockades off, or make a third 6 end the turn.',
      zh: '开局前可以改设置：起飞点数、叠子挡不挡路，以及连续第三个 6 是否作废。',
    },
  ],
  article: {
    title: '飞行棋游戏的设计与实现（4）',
    credit: {
      en: 'Part 4 of a series on building the game in Visual Basic. The copy that we have names no author.',
      zh: '用 Visual Basic 实现飞行棋的系列文章第 4 篇。我们见到的文本没有署名。',
    },
  },
  steps: [
    step('flight', 'Two stacked planes close the dashed line', '两架飞机重叠，挡住虚线'),
    step(
      'finish',
      'The finish, the exact roll and walking back',
      '终点：正好到达，多余的点数往回走',
    ),
    step(
      'board',
      'Three groups of modules: events, rules, coordinates',
      '三个模块组：事件、规则、坐标',
    ),
    step('board', 'Hangars, the ring, home lanes and flight lines', '机库、环道、返航线和飞行线'),
    step('capture', 'Fighting on the ring, and being shot down', '在环道上战斗和被击落'),
    step(
      'dice',
      'The menu, the die, the status labels and the log',
      '菜单、骰子、状态标签和操作记录',
    ),
    step(
      'new-game',
      'One record for the game, and another for animation',
      '一份记录存棋局，另一份存动画',
    ),
    step('new-game', 'Starting clean: starts, counters and planes', '初始化：起点、计数器和棋子'),
    step('coordinates', 'A plane’s absolute and relative coordinates', '棋子的绝对坐标和相对坐标'),
    step('ring-file', 'Reading the ring from `RingXY.txt`', '从 `RingXY.txt` 读取环道的坐标'),
  ],
  departures: [
    {
      what: {
        en: 'The course starts with the board, and the rules come later.',
        zh: '课程先讲棋盘，后讲规则。',
      },
      why: {
        en: 'The article is a fragment that opens in the middle of the rules.',
        zh: '原文只是其中一篇，从规则的半中间讲起。',
      },
    },
    {
      what: {
        en: 'Take-offs, jumps, flights, hits and blockades follow the common rules.',
        zh: '起飞、跳格、飞行、击落和叠子挡路采用通行的规则。',
      },
      why: {
        en: 'This part states only the blocked flight and the finish. Families differ, so the finished game has settings for house rules.',
        zh: '这一篇只写了虚线被挡和终点两条规则。各地玩法不一，所以完整版里可以自己设定。',
      },
    },
    {
      what: {
        en: 'The board is drawn in code, and is not a picture.',
        zh: '棋盘用代码画出，不是一张图片。',
      },
      why: {
        en: 'That way it can follow an edited `RingXY.txt`.',
        zh: '这样改了 `RingXY.txt`，棋盘才能跟着变。',
      },
    },
    {
      what: {
        en: 'A plane stores one number, its own progress.',
        zh: '每架飞机只存一个数：它自己走了多远。',
      },
      why: {
        en: 'The article keeps a state and two coordinates. Working them out from one number means that they always agree.',
        zh: '原文要存一个状态和两种坐标。都从同一个数算出来，它们就不会互相矛盾。',
      },
    },
    {
      what: {
        en: 'Pips are reset, and x is read, inside their loops. Planes begin in the hangar.',
        zh: '点数清零和读取 x 都放进了循环，飞机从机库开始。',
      },
      why: {
        en: 'As printed, both lines follow their loops, perhaps through copying, and planes begin as finished. These became two bug hunts.',
        zh: '现有文本里这两行都在循环之后，可能是转载造成的，飞机也一开局就算完成。课程把它们做成了两次捉虫。',
      },
    },
    {
      what: {
        en: '`RingXY.txt` has x and y on alternate lines.',
        zh: '`RingXY.txt` 里 x 和 y 隔行存放。',
      },
      why: {
        en: 'The article does not show the file, so this is our reading of its code.',
        zh: '原文没有给出文件内容，这是根据代码推测的。',
      },
    },
    {
      what: { en: 'There is a computer player.', zh: '增加了电脑玩家。' },
      why: {
        en: 'It lets one person play alone, and shows how to test an idea by experiment.',
        zh: '一个人也能玩，还能学到怎样用试验来检验想法。',
      },
    },
  ],
};
