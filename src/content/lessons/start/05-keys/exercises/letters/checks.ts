import { seen, type Check } from '#authoring/program.ts';
import { batOf, NO_BAT } from '../../../shared/brick-game.ts';

const KEYS = [
  { key: 'a', label: 'A', way: -1 },
  { key: 'd', label: 'D', way: 1 },
  { key: 'ArrowLeft', label: '←', way: -1 },
  { key: 'ArrowRight', label: '→', way: 1 },
];

export const checks: Check[] = KEYS.map(({ key, label, way }) => ({
  about: { en: `Holding ${label}`, zh: `按住 ${label}` },
  play(start) {
    const game = start({ set: { batX: 200 } });
    game.hold(key);
    game.wait(240);
    const bat = batOf(game);
    if (!bat) return NO_BAT;
    if ((bat.x - 200) * way <= 0)
      return seen(
        'does-not-move',
        `Holding ${label} does not move the bat ${way < 0 ? 'left' : 'right'}.`,
        `按住 ${label}，挡板没有向${way < 0 ? '左' : '右'}移动。`,
      );
    if (bat.x >= -15 && bat.x + bat.width <= 495) return undefined;
    return seen(
      'leaves-stage',
      `${label} takes the bat off the stage. Without brackets, \`&&\` is worked out before \`||\`.`,
      `按住 ${label}，挡板走出了舞台。不加圆括号时，先算 \`&&\`，再算 \`||\`。`,
    );
  },
}));
