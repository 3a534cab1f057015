import { seen, type Check } from '#authoring/program.ts';

export const checks: Check[] = [
  {
    about: { en: 'The sun and the grass are both drawn', zh: '太阳和草地都画出来了' },
    play(start) {
      const game = start();
      if (game.shapes('circle').length === 0)
        return seen(
          'no-sun',
          'The program runs, but it draws no sun. The picture needs a `circle`.',
          '程序能运行了，可是没有画太阳。画里还要有一个 `circle`。',
        );
      if (game.shapes('rect').length > 0) return undefined;
      return seen(
        'no-grass',
        'The program runs, but it draws no grass. The picture needs a `rect`.',
        '程序能运行了，可是没有画草地。画里还要有一个 `rect`。',
      );
    },
  },
];
