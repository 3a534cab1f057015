import { seen, type Check, type Seen } from '#authoring/program.ts';
import { pathOf, stepsOf } from '../../../shared/paths.ts';

const comesBack = (x: number, about: Check['about'], gone: Seen): Check => ({
  about,
  play(start) {
    const path = pathOf(start({ set: { x } }), 'rect', 70);
    const turn = stepsOf(path, 'x').findIndex((step) => step < 0);
    if (path.length === 0)
      return seen('no-car', 'There is no rectangle on the stage.', '舞台上没有长方形。');
    if (path.every((point) => point.x < 400) || path[turn]?.x < 400)
      return seen(
        'too-soon',
        'The car is sent back before it reaches the right edge. Look at which way the `>` points.',
        '小车还没开到右边就被送回去了。看看大于号、小于号的方向。',
      );
    return turn !== -1 && path[turn + 1].x < 100 ? undefined : gone;
  },
});

export const checks: Check[] = [
  comesBack(
    360,
    { en: 'The car comes back on the left', zh: '小车从左边重新出现' },
    seen(
      'drives-off',
      'The car leaves on the right, and does not come back on the left.',
      '小车从右边开了出去，没有回到左边。',
    ),
  ),
  comesBack(
    361,
    { en: 'Also when it never lands on 480', zh: '没有正好经过 480 时也一样' },
    seen(
      'jumps-over',
      'From this start `x` goes 477, 481, 485, and the car does not come back. It should, whenever it is past the edge.',
      '这一次 `x` 依次是 477、481、485，小车没有回来。只要超过了右边，它就应该回来。',
    ),
  ),
];
