import { seen, type Check } from '#authoring/program.ts';
import { pathOf, stepsOf } from '../../../shared/paths.ts';

export const checks: Check[] = [
  {
    about: { en: 'The ball keeps rolling to the right', zh: '球不停地向右滚' },
    play(start) {
      const path = pathOf(start({ set: { x: 40 } }), 'circle', 90);
      const steps = stepsOf(path, 'x');
      if (path.length === 0)
        return seen('no-ball', 'There is no circle on the stage.', '舞台上没有圆。');
      if (steps.every((step) => step > 0)) return undefined;
      if (steps.some((step) => step < 0))
        return seen(
          'goes-left',
          'The ball goes left. To the right, x gets larger.',
          '球往左走了。往右走，x 要越来越大。',
        );
      if (path[0].x === 40)
        return seen(
          'stands-still',
          'The ball stays at 40 in every frame. `x` has to change inside the curly brackets of `update`.',
          '每一帧球都停在 40。要在 `update` 的花括号里面改变 `x`。',
        );
      return seen(
        'moves-once',
        `The ball is at ${path[0].x} in every frame. Each new \`x\` has to be worked out from the old one, inside \`update\`.`,
        `每一帧球都在 ${path[0].x}。新的 \`x\` 要在 \`update\` 里用原来的 \`x\` 算出来。`,
      );
    },
  },
];
