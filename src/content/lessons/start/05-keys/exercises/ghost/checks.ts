import { seen, type Check } from '#authoring/program.ts';

export const checks: Check[] = [
  {
    about: { en: 'With no key, the ghost is there', zh: '不按键时，幽灵在' },
    play(start) {
      if (start().shapes('circle').length > 0) return undefined;
      return seen(
        'never-there',
        'No key is held, and there is no ghost. It should show while Space is not held.',
        '没有按任何键，幽灵却不见了。没按空格键时，它应该在。',
      );
    },
  },
  {
    about: { en: 'With Space held, it hides', zh: '按住空格键，它就躲起来' },
    play(start) {
      const game = start();
      const before = game.shapes('circle').length;
      game.hold(' ');
      game.wait(5);
      if (game.shapes('circle').length < before) return undefined;
      return seen(
        'always-there',
        'Holding Space does not make the ghost go.',
        '按住空格键，幽灵没有消失。',
      );
    },
  },
];
