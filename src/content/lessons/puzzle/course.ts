import type { GameCourse } from '#authoring/course.ts';

export const course: GameCourse = {
  order: 1,
  hue: 'orange',
  title: { en: 'Sliding Puzzle', zh: '数字拼图' },
  summary: {
    en: 'Build a puzzle of eight tiles, from its first key press to a computer that solves it, and put functions, arrays and loops to work.',
    zh: '从第一次按键写到电脑自动求解，做出一个八块的拼图，把函数、数组和循环都用起来。',
  },
  article: {
    title: '小游戏编程起步',
    credit: {
      en: 'by Huang Tuo (黄陀), in the magazine Software World (《软件世界》)',
      zh: '黄陀，载于《软件世界》',
    },
  },
  steps: [
    {
      lesson: 'game-loop',
      step: { en: 'Why a game is a good way to learn', zh: '为什么用游戏学编程' },
    },
    {
      lesson: 'game-loop',
      step: { en: 'The loop: command, process, output, judge', zh: '指令、处理、输出、判断的循环' },
    },
    {
      lesson: 'game-loop',
      step: { en: 'Three tests for choosing an input event', zh: '挑选输入事件的三条标准' },
    },
    {
      lesson: 'solver',
      step: { en: 'A remark on artificial intelligence', zh: '顺带提到的人工智能' },
    },
    {
      lesson: 'animation',
      step: { en: 'Output: animation, sounds and music', zh: '输出：动画、音效和音乐' },
    },
    {
      lesson: 'board',
      step: { en: 'The goal, and the parts of the screen', zh: '游戏目标和界面的组成' },
    },
    {
      lesson: 'shuffle',
      step: { en: 'Nine different random numbers', zh: '九个互不相同的随机数' },
    },
    {
      lesson: 'solvable',
      step: { en: 'Dealing the shuffled board as it comes', zh: '洗好的牌直接拿来开局' },
    },
    {
      lesson: 'board',
      step: { en: 'Remainder for the column, division for the row', zh: '余数定列，整除定行' },
    },
    {
      lesson: 'slide',
      step: { en: 'Sliding into the gap, and stopping at an edge', zh: '滑入空位，到边不动' },
    },
    { lesson: 'win', step: { en: 'Counting moves, and testing for a win', zh: '计步，判断过关' } },
    { lesson: 'win', step: { en: 'Congratulations, Start and Quit', zh: '祝贺、开始和退出' } },
  ],
  departures: [
    {
      what: {
        en: 'The array holds each place’s tile. The article’s holds each tile’s place.',
        zh: '数组记的是每个位置上的方块；原文记的是每个方块的位置。',
      },
      why: {
        en: 'The array then reads like the board, and a neighbour is found by adding 1 or 3.',
        zh: '这样数组读起来和棋盘一样，找邻居也只要加减 1 或 3。',
      },
    },
    {
      what: {
        en: 'Tiles are shuffled by swapping, not by drawing and marking.',
        zh: '洗牌用交换法，不用“抽取加标记”。',
      },
      why: {
        en: 'Both are fair, but swapping takes 8 random numbers, against 28.3 on average.',
        zh: '两种都公平，但交换法只要 8 个随机数，原文的办法平均要 28.3 个。',
      },
    },
    {
      what: { en: 'Only deals that can be solved are played.', zh: '只发有解的开局。' },
      why: {
        en: 'The article keeps every shuffle, and exactly half of them are impossible.',
        zh: '原文洗出什么就玩什么，其中恰好一半无解。',
      },
    },
    {
      what: {
        en: 'The board is kept apart from its picture, and keys need no hidden text box.',
        zh: '棋盘数据和画面分开，接收按键也不用藏一个文本框。',
      },
      why: {
        en: 'The rules can then be checked and searched without drawing anything, and taps and swipes work too.',
        zh: '这样不画图也能检查规则、搜索解法，点击和滑屏也都能用。',
      },
    },
    {
      what: { en: 'Animation, sound and a solver are added.', zh: '增加了动画、声音和自动求解。' },
      why: {
        en: 'The article names output and AI as important, and leaves them for another day.',
        zh: '原文说输出和人工智能都很重要，但没有展开。',
      },
    },
  ],
};
