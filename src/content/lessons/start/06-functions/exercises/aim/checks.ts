import { seen, type Check } from '#authoring/program.ts';
import { flight } from '../../../shared/brick-game.ts';

const ENDS = [
  { en: 'left', zh: '左', ballX: 208, way: -1 },
  { en: 'right', zh: '右', ballX: 272, way: 1 },
];

export const checks: Check[] = ENDS.map(({ en, zh, ballX, way }) => ({
  about: { en: `The ball drops on the bat’s ${en} end`, zh: `球落在挡板的${zh}端` },
  play(start) {
    const path = flight(start({ set: { ballX, ballY: 290, speedX: 0, speedY: 3, batX: 200 } }), 40);
    const last = path[path.length - 1];
    if (path.some(({ x }, frame) => frame < 8 && x !== ballX))
      return seen(
        'too-soon',
        'The ball swerves before it reaches the bat.',
        '球还没碰到挡板就转向了。',
      );
    if ((last.x - ballX) * way > 0 && last.y < 332) return undefined;
    return seen(
      'no-aim',
      `The ball should fly up and to the ${en} from there, and it does not.`,
      `球应该从这里飞向${zh}上方，可是并没有。`,
    );
  },
}));
