import { seen, type Check, type Play } from '#authoring/program.ts';

const wordsIn = (game: Play): string[] => game.texts().map((words) => words.replace(/\d/g, ''));

export const checks: Check[] = [
  {
    about: { en: 'Winning has words of its own', zh: '赢了有专门的一句话' },
    play(start) {
      const others = [
        { lives: 0, bricksLeft: 5 },
        { lives: 2, bricksLeft: 5 },
      ].flatMap((set) => wordsIn(start({ set })));
      const won = wordsIn(start({ set: { lives: 2, bricksLeft: 0 } }));
      if (won.some((words) => !others.includes(words))) return undefined;
      return seen(
        'no-praise',
        'With no bricks left, the stage says nothing that it does not also say during a game or after a loss.',
        '砖打完时，舞台上的每句话在游戏中途或者输掉时也会出现。',
      );
    },
  },
];
