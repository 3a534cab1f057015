import { near, seen, type Check } from '#authoring/program.ts';
import { pathOf, stepsOf } from '../../../shared/paths.ts';

export const checks: Check[] = [1, 3].map((speed) => ({
  about: { en: `It rises ${speed} in each frame`, zh: `每帧上升 ${speed}` },
  play(start) {
    const steps = stepsOf(pathOf(start({ set: { speed } }), 'circle', 80), 'y');
    const [step = 0] = steps;
    if (step < 0 && steps.every((each) => near(each, -speed, 0.01))) return undefined;
    if (step === 0) return seen('stands-still', 'The balloon does not move.', '气球没有动。');
    if (step > 0)
      return seen(
        'sinks',
        'The balloon sinks. y counts down from the top, so going up makes it smaller.',
        '气球在往下掉。y 是从上往下数的，要上升，y 就得变小。',
      );
    return seen(
      'other-speed',
      `The checks set \`speed\` to ${speed}, and the balloon does not rise by that much in each frame.`,
      `检查把 \`speed\` 改成了 ${speed}，可是气球每帧上升的不是这么多。`,
    );
  },
}));
