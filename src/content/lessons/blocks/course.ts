import type { GameCourse } from '#authoring/course.ts';

export const course: GameCourse = {
  order: 2,
  hue: 'blue',
  title: { en: 'Falling Blocks', zh: '俄罗斯方块' },
  summary: {
    en: 'Build a game in the style of Tetris out of 0s and 1s, and learn how grids and nested loops make pieces turn, collide and clear.',
    zh: '只用 0 和 1 做出一个俄罗斯方块：学会用网格和两层循环，让方块旋转、碰撞、消行。',
  },
  article: {
    title: '用VB6实现俄罗斯方块游戏',
    credit: {
      en: 'A tutorial for Visual Basic 6 by fangcunx, with a reply from one of its readers.',
      zh: 'fangcunx 写的 Visual Basic 6 入门教程，以及一位读者的回复。',
    },
  },
  steps: [
    {
      lesson: 'pieces',
      step: { en: 'Keep a piece as a 3×3 array of 0 and 1', zh: '用 3×3 的 0、1 数组表示方块' },
    },
    { lesson: 'rotate', step: { en: 'Turn a piece (`ChangeSqr`)', zh: '旋转方块（`ChangeSqr`）' } },
    {
      lesson: 'draw',
      step: {
        en: 'Draw the next piece (`DrawNextSquare`)',
        zh: '画出下一个方块（`DrawNextSquare`）',
      },
    },
    {
      lesson: 'bounds',
      step: {
        en: 'Find the smallest rectangle (`CalSqrRange`)',
        zh: '求最小矩形（`CalSqrRange`）',
      },
    },
    {
      lesson: 'collision',
      step: {
        en: 'Test walls and settled blocks (`CanMove`)',
        zh: '检查墙壁和落定的小方格（`CanMove`）',
      },
    },
    {
      lesson: 'gravity',
      step: {
        en: 'Let a timer lower the piece (`Timer_Timer`)',
        zh: '用定时器让方块下落（`Timer_Timer`）',
      },
    },
    { lesson: 'clear-rows', step: { en: 'Remove full rows', zh: '消除满行' } },
    { lesson: 'score', step: { en: 'Add up the score', zh: '计算得分' } },
    {
      lesson: 'lock',
      step: { en: 'Fix a landed piece in the well', zh: '把着陆的方块固定到井里' },
    },
    {
      lesson: 'game-over',
      step: { en: 'Lose, or bring on the next piece', zh: '判断是否结束，换上下一个方块' },
    },
    {
      lesson: 'long-bar',
      step: { en: 'The reply: the long bar needs 4×4', zh: '读者回复：长条需要 4×4' },
    },
  ],
  departures: [
    {
      what: {
        en: 'Grids are read row first, as `grid[row][col]`.',
        zh: '网格先写行、后写列：`grid[row][col]`。',
      },
      why: {
        en: 'The article puts x first. With rows first, a grid looks in code as it does on screen.',
        zh: '原文把 x 写在前面。先写行，网格在代码里的样子就和屏幕上一样。',
      },
    },
    {
      what: {
        en: 'Rules take arguments and return results.',
        zh: '每条规则都接收参数、返回结果。',
      },
      why: {
        en: 'The article changes shared variables. A rule that stands alone can be checked, and swapped for yours.',
        zh: '原文直接修改全局变量。独立的规则才方便检查，也才能换成你写的。',
      },
    },
    {
      what: {
        en: '`bounds` makes one pass, and `canMove` tests each block.',
        zh: '`bounds` 只扫一遍，`canMove` 逐格检查。',
      },
      why: {
        en: 'The answers are the same as from four scans and a rectangle, with less to write.',
        zh: '结果和“扫四遍、比矩形”完全一样，代码却短得多。',
      },
    },
    {
      what: {
        en: 'Touching full rows go together, as the piece locks, and row 0 is emptied.',
        zh: '方块一固定，挨着的满行就一起消掉，第 0 行也会清空。',
      },
      why: {
        en: 'The printed scan steps over a row that has just dropped, so a double scores 10 instead of 12.',
        zh: '原文的扫描会跨过刚落下的那一行，一次消两行只得 10 分，而不是 12 分。',
      },
    },
    {
      what: { en: 'Locking writes only the piece’s 1s.', zh: '固定方块时只写入它的 1。' },
      why: {
        en: 'The printed loop can reach a row below the floor.',
        zh: '原文的循环可能会访问井底下面的一行。',
      },
    },
    {
      what: {
        en: 'A turn that does not fit is nudged sideways or refused.',
        zh: '转不开的时候，方块会往旁边让一让，或者不转。',
      },
      why: {
        en: 'The article does not print its key handling.',
        zh: '原文没有给出处理按键的代码。',
      },
    },
    {
      what: {
        en: 'The finished game has a 4×4 bar and a 2×2 square.',
        zh: '完整版里，长条是 4×4，正方形是 2×2。',
      },
      why: {
        en: 'The bar does not fit a 3×3 grid, and the square wobbles in one.',
        zh: '3×3 装不下长条，正方形在里面一转又会晃。',
      },
    },
    {
      what: {
        en: 'Levels, drops and a best score are added, and a blocked way in ends the game.',
        zh: '增加了等级、快速下落和最高分；新方块没地方出现时，游戏也会结束。',
      },
      why: {
        en: 'Players expect them. The colours and the tune are this course’s own.',
        zh: '玩家习惯有这些功能。配色和音乐是本课程自己的。',
      },
    },
  ],
};
