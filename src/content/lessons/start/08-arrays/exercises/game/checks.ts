import { seen, type Check, type Play, type Start } from '#authoring/program.ts';
import { type Cell, type Grid } from '#games/engine/types.ts';
import { flight, underBrick, FULL_WALL, brickAt } from '../../../shared/brick-game.ts';

const HOLES = FULL_WALL.map((bricks, row) =>
  bricks.map((_, col) => (col === 5 || row + col === 2 ? 0 : 1)),
);
const withHoles = (col: number): Start => ({ set: { ...underBrick(col).set, bricks: HOLES } });

/** The first place at which the wall on the stage is not as the grid has it. */
function wrongPlace(game: Play, grid: Grid): Cell | undefined {
  const places = grid.flatMap((bricks, row) => bricks.map((_, col) => ({ row, col })));
  return places.find(({ row, col }) => !!brickAt(game, row, col) !== (grid[row][col] === 1));
}

export const checks: Check[] = [
  {
    about: { en: 'Only the 1s are drawn', zh: '只画出是 1 的砖' },
    play(start) {
      const wrong = wrongPlace(start(withHoles(5)), HOLES);
      if (!wrong) return undefined;
      const cell = `\`bricks[${wrong.row}][${wrong.col}]\``;
      return HOLES[wrong.row][wrong.col] === 0
        ? seen(
            'draws-gaps',
            `The checks made ${cell} 0, and a brick is still drawn there.`,
            `检查把 ${cell} 改成了 0，那里却还画着砖。`,
          )
        : seen(
            'brick-missing',
            `${cell} is 1, and no brick is drawn there.`,
            `${cell} 是 1，那里却没有画砖。`,
          );
    },
  },
  ...[1, 6].map((col): Check => ({
    about: { en: `A brick in column ${col} breaks`, zh: `打碎第 ${col} 列的砖` },
    play(start) {
      const game = start(underBrick(col));
      const path = flight(game, 30);
      if (brickAt(game, 3, col))
        return seen(
          'does-not-break',
          `The ball flew up into row 3, column ${col}, and that brick is still there.`,
          `球向上撞到了第 3 行第 ${col} 列，那块砖还在。`,
        );
      if (path[30].y < 130)
        return seen(
          'no-bounce',
          'The brick breaks, but the ball does not bounce back down.',
          '砖碎了，可是球没有向下弹回来。',
        );
      const left = FULL_WALL.map((bricks, row) =>
        bricks.map((_, at) => (row === 3 && at === col ? 0 : 1)),
      );
      return (
        wrongPlace(game, left) &&
        seen(
          'breaks-others',
          'One hit took away more than the one brick.',
          '只撞了一下，消失的却不止一块砖。',
        )
      );
    },
  })),
  {
    about: { en: 'The ball flies through a gap', zh: '球能从缺口飞过去' },
    play(start) {
      if (flight(start(withHoles(5)), 45).some(({ y }) => y < 20)) return undefined;
      return seen(
        'bounces-on-air',
        'The ball bounces where the grid has a 0.',
        '那个位置是 0，没有砖，球却弹了回来。',
      );
    },
  },
];
