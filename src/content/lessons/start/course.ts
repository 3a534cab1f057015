import type { Course } from '#authoring/course.ts';

export const course: Course = {
  order: 0,
  hue: 'purple',
  title: { en: 'First Steps', zh: '入门' },
  summary: {
    en: 'Never typed code? Start with one line of TypeScript, and end with a brick-breaking game that you wrote yourself.',
    zh: '从没敲过代码？就从一行 TypeScript 开始，一行一行写出你自己的打砖块游戏。',
  },
};
