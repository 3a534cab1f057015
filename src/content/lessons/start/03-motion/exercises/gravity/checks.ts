import { seen, type Check } from '#authoring/program.ts';
import { flight } from '../../../shared/brick-game.ts';
import { stepsOf } from '../../../shared/paths.ts';

export const checks: Check[] = [
  {
    about: { en: 'The ball’s path bends downwards', zh: '球的路线向下弯' },
    play(start) {
      const steps = stepsOf(
        flight(start({ set: { ballX: 100, ballY: 200, speedX: 2, speedY: -3 } }), 70),
        'y',
      );
      const gains = steps.slice(1).map((step, index) => step - steps[index]);
      if (gains.every((gain) => gain > 0.0001)) return undefined;
      if (gains.every((gain) => gain < -0.0001))
        return seen(
          'upwards',
          'The ball is pulled up. On the stage, down is the way that `y` grows.',
          '球被拉向了上方。在舞台上，`y` 变大才是向下。',
        );
      return seen(
        'straight',
        'The ball does not gain speed downwards in every frame. It is `speedY` that has to change, inside `update`.',
        '球并没有每一帧都向下加速。要在 `update` 里改变 `speedY`。',
      );
    },
  },
];
