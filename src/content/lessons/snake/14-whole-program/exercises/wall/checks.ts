import { seen, type Check, type Play, type Start } from '#authoring/program.ts';
import { type Cell } from '#games/engine/types.ts';
import { USUAL, STEP_FRAMES, colourOfCell, headIn } from '../../snakes.ts';
import { cellsOf, emptyGrid } from '#games/engine/grid.ts';

const isInWall = ({ row, col }: Cell): boolean => col === 20 && row >= 4 && row <= 12;

/** With the apple out of the way. */
function begin(start: (how: Start) => Play): Play {
  const game = start(USUAL);
  game.assign('apple', { row: 16, col: 0 });
  game.wait(1);
  return game;
}

export const checks: Check[] = [
  {
    about: { en: 'The wall can be seen', zh: '墙看得见' },
    play(start) {
      const game = begin(start);
      const empty = colourOfCell(game, { row: 0, col: 0 });
      const column = cellsOf(emptyGrid(17, 27)).filter(({ col }) => col === 20);
      const wrong = column.find((cell) => isInWall(cell) === (colourOfCell(game, cell) === empty));
      return (
        wrong &&
        seen(
          'wrong-wall',
          `The wall should fill column 20 from row 4 to row 12, and no more. Row ${wrong.row} is not right.`,
          `墙应该正好占第 20 列的第 4 到第 12 行。第 ${wrong.row} 行不对。`,
        )
      );
    },
  },
  {
    about: { en: 'Hitting it ends the game', zh: '撞墙，游戏结束' },
    play(start) {
      const game = begin(start);
      game.wait(10 * STEP_FRAMES);
      if (game.read('isOver') === true && headIn(game)?.col === 19) return undefined;
      return seen(
        'no-crash',
        'Going straight on, the snake should stop in column 19, with the game over.',
        '照直走的话，蛇应该停在第 19 列，游戏结束。',
      );
    },
  },
  {
    about: { en: 'No apple is ever inside it', zh: '苹果不会长在墙里' },
    play(start) {
      const game = start(USUAL);
      for (let round = 0; round < 300; round++) {
        game.call('newGame');
        if (!isInWall(Object(game.read('apple')))) continue;
        game.wait(1);
        return seen(
          'apple-in-wall',
          'In this game the apple is inside the wall. The wall has to be there before the apple’s cell is chosen.',
          '这一局的苹果长在了墙里。要先砌墙，再选苹果的位置。',
        );
      }
      return undefined;
    },
  },
];
