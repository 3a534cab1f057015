import { near, seen, type Check } from '#authoring/program.ts';
import { stepsOf } from '../../../shared/paths.ts';
import { ballOf, flight, NO_BALL } from '../../../shared/brick-game.ts';

const flies = (speedX: number, speedY: number): Check => ({
  about: {
    en: `It flies at speeds of ${speedX} and ${speedY}`,
    zh: `速度是 ${speedX} 和 ${speedY} 时的飞行`,
  },
  play(start) {
    const path = flight(start({ set: { ballX: 240, ballY: 200, speedX, speedY } }), 30);
    for (const [axis, speed] of [
      ['x', speedX],
      ['y', speedY],
    ] as const) {
      const step = stepsOf(path, axis).find((each) => !near(each, speed, 0.01));
      const [ball, wanted] = ['ball', 'speed'].map((name) => `\`${name}${axis.toUpperCase()}\``);
      if (step === undefined) continue;
      if (near(step, -speed, 0.01))
        return seen(
          'backwards',
          `${ball} goes the wrong way. Adding ${wanted} is enough: a speed below 0 makes it smaller.`,
          `${ball} 的方向反了。直接加上 ${wanted} 就行：速度是负数时，它自然会变小。`,
        );
      return seen(
        'other-speed',
        `${ball} changes by ${step} in a frame. It should change by ${wanted}, which is now ${speed}.`,
        `${ball} 一帧变化了 ${step}。它应该加上 ${wanted}，现在是 ${speed}。`,
      );
    }
    return undefined;
  },
});

export const checks: Check[] = [
  {
    about: { en: 'The ball is drawn at `ballX`, `ballY`', zh: '球画在 `ballX`、`ballY`' },
    play: (start) => (ballOf(start({ set: { ballX: 100, ballY: 270 } })) ? undefined : NO_BALL),
  },
  flies(2, -3),
  flies(-5, 1),
];
