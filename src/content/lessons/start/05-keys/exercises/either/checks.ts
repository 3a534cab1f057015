import { seen, type Check, type Play } from '#authoring/program.ts';
import { pathOf, stepsOf } from '../../../shared/paths.ts';

/** How far the ball goes while these keys are held. */
function trip(game: Play, ...keys: string[]): number {
  for (const key of keys) game.hold(key);
  return stepsOf(pathOf(game, 'circle', 60), 'x').reduce((sum, step) => sum + step, 0);
}

const works = (key: string, name: string): Check => ({
  about: { en: `${name} alone moves it`, zh: `只按 ${name} 能移动` },
  play: (start) =>
    trip(start(), key) > 0
      ? undefined
      : seen(
          'key-does-nothing',
          `Holding ${name} alone does not move the ball to the right. Either key should be enough.`,
          `只按住 ${name}，球没有向右走。两个键按哪一个都应该行。`,
        ),
});

export const checks: Check[] = [
  {
    about: { en: 'With no key, it stays', zh: '不按键就不动' },
    play: (start) =>
      trip(start()) === 0
        ? undefined
        : seen(
            'never-stops',
            'The ball moves with no key held. Each side of `||` has to be a whole question.',
            '没有按键，球也在走。`||` 的两边都得是完整的条件。',
          ),
  },
  works('ArrowRight', '→'),
  works('d', 'D'),
  {
    about: { en: 'Both keys are no faster than one', zh: '两个键一起按，不会更快' },
    play: (start) =>
      trip(start(), 'ArrowRight') === trip(start(), 'ArrowRight', 'd')
        ? undefined
        : seen(
            'double-speed',
            'With both keys held, the ball goes at another speed than with one. One `if` can ask about both keys.',
            '两个键一起按时，球的速度和只按一个时不一样。一个 `if` 就能同时判断两个键。',
          ),
  },
];
