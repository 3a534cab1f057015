import { segmentsOf } from '#games/snake/body.ts';
import { steer } from '#games/snake/rules/steer.ts';
import { updateWithoutInput } from '#games/snake/rules/update-without-input.ts';
import { practiceGame } from '../shared/practice.ts';

export const game = practiceGame({
  rules: { steer },
  pace: 'step',
  move({ grid, direction }, key, rules) {
    const snake = updateWithoutInput({ grid, direction: rules.steer(key, direction) });
    const [call, result] = [`\`steer('${key}', '${direction}')\``, `\`'${snake.direction}'\``];
    const { length } = segmentsOf(snake.grid);
    const note = {
      en: `${call} gave ${result}. Length: ${length}.`,
      zh: `${call} 得到 ${result}。蛇长 ${length} 节。`,
    };
    return { snake, note };
  },
});
