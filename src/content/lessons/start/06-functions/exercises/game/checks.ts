import { seen, type Check, type Start } from '#authoring/program.ts';
import { stepsOf } from '../../../shared/paths.ts';
import { batOf, flight, NO_BAT } from '../../../shared/brick-game.ts';

const BAT = { batX: 160 };
const dropAt = (ballX: number): Start => ({
  set: { ...BAT, ballX, ballY: 280, speedX: 0, speedY: 3 },
});

export const checks: Check[] = [
  {
    about: { en: '`hitsBat` is true only on the bat', zh: '只有碰到挡板，`hitsBat` 才是 true' },
    play(start) {
      const game = start({ set: BAT });
      const bat = batOf(game);
      if (!bat) return NO_BAT;
      const [left, right, top] = [bat.x, bat.x + bat.width, bat.y];
      const points: [number, number, boolean][] = [
        [bat.centre.x, top, true],
        [left + 5, top, true],
        [right - 5, top, true],
        [left - 30, top, false],
        [right + 30, top, false],
        [bat.centre.x, top - 40, false],
        [bat.centre.x, 400, false],
      ];
      const wrong = points.find(([x, y, wanted]) => game.call('hitsBat', x, y) !== wanted);
      if (!wrong) return undefined;
      const [call, wanted] = [`\`hitsBat(${wrong[0]}, ${wrong[1]})\``, `\`${wrong[2]}\``];
      return seen(
        'wrong-answer',
        `With the bat from x = ${left} to ${right}, at y = ${top}, ${call} should return ${wanted}, and does not.`,
        `挡板的 x 从 ${left} 到 ${right}，y 是 ${top}。这时 ${call} 应该返回 ${wanted}，现在不是。`,
      );
    },
  },
  {
    about: { en: 'The bat sends the ball back up', zh: '挡板把球打回去' },
    play(start) {
      const path = flight(start(dropAt(180)), 45);
      if (path.some(({ y }) => y > 357))
        return seen(
          'through-bat',
          'The ball goes straight through the bat. `update` has to ask `hitsBat` about the ball, in every frame.',
          '球直接穿过了挡板。`update` 每一帧都要用 `hitsBat` 检查球。',
        );
      if (path[45].y < 310) return undefined;
      return seen(
        'sticks',
        'The ball stays on the bat. It should fly back up.',
        '球停在了挡板上。它应该向上弹回去。',
      );
    },
  },
  {
    about: { en: 'A missed ball starts again', zh: '没接住，球就重新出发' },
    play(start) {
      const path = flight(start(dropAt(420)), 60);
      if (!path.some(({ y }) => y > 345))
        return seen(
          'bounces-on-air',
          'The ball turns round although the bat is somewhere else.',
          '挡板不在那里，球却弹了回去。',
        );
      if (stepsOf(path, 'y').some((step) => step < -40)) return undefined;
      return seen(
        'not-served',
        'A ball that gets past the bottom edge should jump back to `ballY` = 200, and this one does not.',
        '球掉出下边以后，应该直接回到 `ballY` 为 200 的地方，现在没有。',
      );
    },
  },
];
