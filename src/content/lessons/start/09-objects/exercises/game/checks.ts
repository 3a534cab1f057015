import { near, seen, type Check, type Drawn } from '#authoring/program.ts';
import { underBrick, firstPrize, prizeAfterHit } from '../../../shared/brick-game.ts';

const NO_PRIZE = seen(
  'no-prize',
  'The checks broke a brick in 60 games, and never saw anything come down from it.',
  '检查在 60 局游戏里各打碎了一块砖，一次也没看到有奖品掉下来。',
);

export const checks: Check[] = [
  {
    about: { en: 'A prize falls from a broken brick', zh: '砖碎了，掉下奖品' },
    play(start) {
      const found = firstPrize(start, underBrick(4));
      if (!found) return NO_PRIZE;
      const { game, prize } = found;
      game.watch(20, () => undefined);
      const isLower = ({ kind, colour, y }: Drawn): boolean =>
        kind === prize.kind && colour === prize.colour && y > prize.y + 5;
      if (game.shapes().some((shape) => isLower(shape) && near(shape.x, prize.x, 60)))
        return undefined;
      return seen(
        'hangs',
        'A prize appears, and hangs in the air. Its y has to grow in every frame.',
        '奖品出现了，却停在半空。它的 y 每一帧都要变大。',
      );
    },
  },
  {
    about: { en: 'Only some bricks have one', zh: '不是每块砖都有奖品' },
    play(start) {
      for (let seed = 1; seed <= 40; seed++) {
        if (!prizeAfterHit(start({ ...underBrick(4), seed }))) return undefined;
      }
      return seen(
        'always',
        'The checks broke a brick in 40 games, and every one gave a prize. It should be a matter of chance.',
        '检查在 40 局游戏里各打碎了一块砖，每次都有奖品。有没有奖品，应该是随机的。',
      );
    },
  },
];
