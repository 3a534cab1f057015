import { seen, type Check, type Play, type Start } from '#authoring/program.ts';
import { underBrick, firstPrize } from '../../../shared/brick-game.ts';
import { notShown } from '../../shown.ts';

/** The frames in which the score goes up, while a prize falls all the way down. */
function gainsFromPrize(start: (how: Start) => Play, batX: number): number {
  const game = firstPrize(start, underBrick(4, { batX, score: 0 }))?.game;
  const scores = game ? [game.number('score'), ...game.watch(300, () => game.number('score'))] : [];
  return scores.filter((score, frame) => score > scores[frame - 1]).length;
}

export const checks: Check[] = [
  {
    about: { en: 'A brick scores, and the score shows', zh: '打碎砖得分，并显示出来' },
    play(start) {
      const game = start(underBrick(4, { score: 41 }));
      const before = game.number('score');
      game.wait(20);
      if (before !== 41)
        return seen(
          'scores-always',
          'The score changes before any brick is hit.',
          '还没打到砖，得分就变了。',
        );
      if (game.number('score') > 41) return notShown(game, 'score');
      return seen(
        'no-points',
        'A brick broke, and `score` did not go up.',
        '打碎了一块砖，`score` 却没有增加。',
      );
    },
  },
  {
    about: { en: 'A brick makes a sound', zh: '打碎砖有声音' },
    play(start) {
      const game = start(underBrick(4));
      const before = game.notes();
      game.wait(20);
      return game.notes() > before
        ? undefined
        : seen('silent', 'A brick broke without a sound.', '打碎砖的时候没有声音。');
    },
  },
  {
    about: { en: 'A caught prize scores, once', zh: '接住奖品得分，只得一次' },
    play(start) {
      const [missed, caught] = [gainsFromPrize(start, 0), gainsFromPrize(start, 240)];
      if (missed > 0)
        return seen(
          'scores-missed',
          'The score goes up although the bat is nowhere near the prize.',
          '挡板离奖品很远，得分却增加了。',
        );
      if (caught === 0)
        return seen(
          'not-caught',
          'A prize fell on the bat, and the score did not go up.',
          '奖品落到了挡板上，得分却没有增加。',
        );
      if (caught === 1) return undefined;
      return seen(
        'scores-again',
        `One prize scored in ${caught} frames. Once caught, it has to be moved out of the bat’s reach.`,
        `一个奖品连着 ${caught} 帧都在加分。接住以后，要把它挪到挡板碰不到的地方。`,
      );
    },
  },
];
