import { seen, type Check } from '#authoring/program.ts';
import type { Point } from '#games/engine/types.ts';
import { flight } from '../../../shared/brick-game.ts';

const RADIUS = 8;
const WALLS = [
  { en: 'left', zh: '左', speedX: -1, speedY: 0, gap: ({ x }: Point) => x },
  { en: 'right', zh: '右', speedX: 1, speedY: 0, gap: ({ x }: Point) => 480 - x },
  { en: 'top', zh: '上', speedX: 0, speedY: -1, gap: ({ y }: Point) => y },
  { en: 'bottom', zh: '下', speedX: 0, speedY: 1, gap: ({ y }: Point) => 360 - y },
];

export const checks: Check[] = WALLS.map(({ en, zh, speedX, speedY, gap }) => ({
  about: { en: `It just touches the ${en} wall`, zh: `刚碰到${zh}边的墙就弹开` },
  play(start) {
    const set = { ballX: 240 + 200 * speedX, ballY: 180 + 140 * speedY, speedX, speedY };
    const nearest = Math.min(...flight(start({ set }), 60).map(gap)) - RADIUS;
    if (nearest < -2)
      return seen(
        'sinks',
        `The ball sinks ${-nearest} into the ${en} wall.`,
        `球陷进${zh}边的墙里 ${-nearest}。`,
      );
    if (nearest <= 2) return undefined;
    return seen(
      'turns-early',
      `The ball gets no nearer to the ${en} wall than ${nearest}.`,
      `球离${zh}边的墙还有 ${nearest}，就不再靠近了。`,
    );
  },
}));
