import { seen, type Check, type Start } from '#authoring/program.ts';
import { stepsOf } from '../../../shared/paths.ts';
import { flight } from '../../../shared/brick-game.ts';
import { notShown } from '../../shown.ts';

const missing = (lives: number): Start => ({
  set: { lives, batX: 0, ballX: 400, ballY: 330, speedX: 0, speedY: 3 },
});

export const checks: Check[] = [
  {
    about: { en: 'A miss costs one life', zh: '没接住就少一条命' },
    play(start) {
      const game = start(missing(7));
      game.wait(25);
      const lives = game.number('lives');
      if (lives === 6) return notShown(game, 'lives');
      return seen(
        'wrong-lives',
        `With 7 lives, one ball was missed. \`lives\` is then ${lives}, and should be 6.`,
        `本来有 7 条命，漏了一个球以后，\`lives\` 是 ${lives}，应该是 6。`,
      );
    },
  },
  {
    about: { en: 'With no lives, everything stops', zh: '没有命了，游戏就停下' },
    play(start) {
      const game = start(missing(1));
      game.wait(25);
      const path = flight(game, 20);
      if (stepsOf(path, 'y').every((step) => step === 0) && game.number('lives') === 0)
        return undefined;
      return seen(
        'plays-on',
        'The last life has been lost, and the game does not stay stopped.',
        '最后一条命没了，游戏却没有停住。',
      );
    },
  },
  {
    about: { en: 'Space starts again, but only then', zh: '结束后才能按空格键重来' },
    play(start) {
      const [early, late] = [2, 1].map((lives) => {
        const game = start(missing(lives));
        game.wait(25);
        game.press(' ');
        game.wait(1);
        return game.number('lives');
      });
      if (early !== 1)
        return seen(
          'restarts-early',
          'Space starts a new game while there is still a life left.',
          '还剩一条命，按空格键就重新开始了。',
        );
      return late === 1
        ? undefined
        : seen(
            'no-restart',
            'The game is over, and Space does not start a new one.',
            '游戏结束了，按空格键却没有重新开始。',
          );
    },
  },
];
