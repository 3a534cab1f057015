import { seen, type Check } from '#authoring/program.ts';
import { stepsOf } from '../../../shared/paths.ts';
import { ballOf, flight, NO_BALL } from '../../../shared/brick-game.ts';

const EDGES = [
  {
    en: 'right',
    zh: '右',
    axis: 'x',
    edge: 480,
    set: { ballX: 421, ballY: 100, speedX: 2, speedY: 1 },
  },
  {
    en: 'left',
    zh: '左',
    axis: 'x',
    edge: 0,
    set: { ballX: 59, ballY: 100, speedX: -2, speedY: 1 },
  },
  {
    en: 'top',
    zh: '上',
    axis: 'y',
    edge: 0,
    set: { ballX: 160, ballY: 88, speedX: 2, speedY: -3 },
  },
  {
    en: 'bottom',
    zh: '下',
    axis: 'y',
    edge: 360,
    set: { ballX: 160, ballY: 272, speedX: 2, speedY: 3 },
  },
] as const;

export const checks: Check[] = EDGES.map(({ en, zh, axis, edge, set }) => ({
  about: { en: `It bounces off the ${en}`, zh: `碰到${zh}边会反弹` },
  play(start) {
    const game = start({ set });
    const path = flight(game, 60);
    // How far inside the edge it is, frame by frame.
    const gaps = path.map((point) => (edge === 0 ? point[axis] : edge - point[axis]));
    const [least, last] = [Math.min(...gaps), gaps[gaps.length - 1]];
    const name = `\`speed${axis.toUpperCase()}\``;
    if (!ballOf(game)) return NO_BALL;
    if (least > 30)
      return seen(
        'turns-early',
        `The ball never gets near the ${en} edge, which is at ${axis} = ${edge}. Check which way each \`<\` and \`>\` points.`,
        `球根本没有飞到${zh}边，那里的 ${axis} 是 ${edge}。检查一下每个 \`<\` 和 \`>\` 的方向。`,
      );
    if (stepsOf(path, axis === 'x' ? 'y' : 'x').some((step) => step <= 0))
      return seen(
        'wrong-speed',
        `At the ${en} edge only ${name} should turn round, but the other speed changes.`,
        `碰到${zh}边时，只有 ${name} 该反向，可是另一个速度变了。`,
      );
    if (least < -25)
      return seen(
        'flies-out',
        `The ball flies out at the ${en}, where ${axis} is ${edge}. There ${name} should turn round.`,
        `球从${zh}边飞出去了，那里的 ${axis} 是 ${edge}。这时应该让 ${name} 反向。`,
      );
    if (last > least + 20) return undefined;
    return seen(
      'sticks',
      `The ball sticks to the ${en} edge. It should fly back as fast as it came.`,
      `球粘在了${zh}边。它应该按原来的快慢弹回去。`,
    );
  },
}));
