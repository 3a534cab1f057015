import { seen, type Check, type Play, type Start } from '#authoring/program.ts';
import { stepsOf } from '../../../shared/paths.ts';
import { flight, underBrick } from '../../../shared/brick-game.ts';
import { notShown } from '../../shown.ts';

/** Breaks one brick, with a best score from an earlier day. */
function hitWith(start: (how: Start) => Play, score: number, best: number): Play {
  const game = start({ ...underBrick(4, { score }), saved: { best } });
  game.wait(20);
  return game;
}

export const checks: Check[] = [
  {
    about: { en: 'The last brick ends the game', zh: '打完最后一块砖，游戏结束' },
    play(start) {
      const [withOneMore, withNone] = [2, 1].map((bricksLeft) => {
        const game = start(underBrick(4, { bricksLeft }));
        game.wait(20);
        return stepsOf(flight(game, 15), 'y').some((step) => step !== 0);
      });
      if (!withOneMore)
        return seen(
          'ends-early',
          'With 2 bricks left, one broke, and the game stopped.',
          '还剩 2 块砖，只打碎一块，游戏就停了。',
        );
      return withNone
        ? seen(
            'plays-on',
            '`bricksLeft` was 1, a brick broke, and the game goes on.',
            '`bricksLeft` 是 1，又打碎了一块砖，游戏却还在继续。',
          )
        : undefined;
    },
  },
  {
    about: { en: 'An old best score shows, and stays', zh: '以前的最高分会显示，不会丢' },
    play(start) {
      const game = hitWith(start, 10, 777);
      if (game.saved('best') !== 777)
        return seen(
          'best-lost',
          'The saved best was 777, and a lower score has taken its place.',
          '存着的最高分是 777，却被更低的分数覆盖了。',
        );
      if (game.number('best') === 777) return notShown(game, 'best');
      return seen(
        'not-loaded',
        "777 was saved under `'best'`, and the variable `best` does not have it.",
        "`'best'` 里存着 777，变量 `best` 却不是这个数。",
      );
    },
  },
  {
    about: { en: 'A better score is saved', zh: '破了纪录就存下来' },
    play(start) {
      const game = hitWith(start, 50, 50);
      const score = game.number('score');
      if (game.saved('best') !== score)
        return seen(
          'not-saved',
          `The score of ${score} beats the best of 50, and is not saved under \`'best'\`.`,
          `${score} 分超过了最高分 50，却没有存进 \`'best'\`。`,
        );
      return game.number('best') === score
        ? undefined
        : seen(
            'best-stale',
            `The score is ${score}, and the variable \`best\` has not caught up.`,
            `得分是 ${score}，变量 \`best\` 却没有更新。`,
          );
    },
  },
  {
    about: { en: 'On the first day, the best is 0', zh: '第一次玩，最高分是 0' },
    play: (start) =>
      start().read('best') === 0
        ? undefined
        : seen(
            'no-default',
            'With nothing saved yet, `best` should start as 0.',
            '还没存过最高分时，`best` 应该从 0 开始。',
          ),
  },
];
