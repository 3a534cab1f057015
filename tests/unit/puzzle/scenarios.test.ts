import { expect, test } from 'vitest';
import { scenario as gameLoop } from '#content/lessons/puzzle/01-game-loop/scenario.ts';
import { scenario as board } from '#content/lessons/puzzle/02-board/scenario.ts';
import { scenario as shuffle } from '#content/lessons/puzzle/03-shuffle/scenario.ts';
import { scenario as slide } from '#content/lessons/puzzle/04-slide/scenario.ts';
import { scenario as win } from '#content/lessons/puzzle/05-win/scenario.ts';
import { scenario as solvable } from '#content/lessons/puzzle/06-solvable/scenario.ts';
import { scenario as animation } from '#content/lessons/puzzle/07-animation/scenario.ts';
import type { LessonState } from '#content/lessons/puzzle/with-panel.ts';
import { presses, replay, type Game, type GameEvent } from '#games/engine/game.ts';
import { seededRandom } from '#games/engine/random.ts';
import { RULES, type PuzzleRules } from '#games/puzzle/rulebook.ts';

type LessonGame = Game<LessonState<unknown>, PuzzleRules>;

function play(game: LessonGame, events: GameEvent[], rules = RULES): LessonState<unknown> {
  return replay(game, game.start(seededRandom(1), rules), events, rules);
}

const newDeals = (count: number): GameEvent[] => presses(...new Array(count).fill('n'));

test.each(Object.entries({ gameLoop, board, slide, win, animation }))(
  'every set deal of %s can be solved',
  (_name, { game }) => {
    for (let round = 0; round < 5; round++) {
      expect(RULES.isSolvable(play(game, newDeals(round)).puzzle.board)).toBe(true);
    }
  },
);

test('the keys that the lessons name do what the lessons say', () => {
  const leftAndUp = presses('ArrowLeft', 'ArrowUp');
  expect(play(gameLoop.game, leftAndUp).puzzle.phase).toBe('won');
  expect(play(win.game, presses('ArrowLeft', 'ArrowLeft')).puzzle.phase).toBe('won');
  const stuck = play(solvable.game, leftAndUp, { ...RULES, isSolvable: () => true });
  expect(stuck.puzzle.board).toEqual([1, 2, 3, 4, 5, 6, 8, 7, 0]);
});

test('in the first lesson a tap is a key, and obeys the reader’s rule', () => {
  const taps = [135, 205].map((y): GameEvent => ({ type: 'tap', x: 190, y }));
  expect(play(gameLoop.game, taps).puzzle.phase).toBe('won');
  expect(play(gameLoop.game, taps, { ...RULES, directionForKey: () => null }).puzzle.moves).toBe(0);
});

test('a shuffled deal points to the solvable lesson just when it cannot be solved', () => {
  const kinds = new Set<boolean>();
  for (let round = 0; round < 12; round++) {
    const state = play(shuffle.game, newDeals(round));
    const { message } = (shuffle.game as LessonGame).view(state, RULES).status;
    const canBeSolved = RULES.isSolvable(state.puzzle.board);
    expect(message?.lesson).toBe(canBeSolved ? undefined : 'puzzle/solvable');
    kinds.add(canBeSolved);
  }
  expect(kinds.size).toBe(2);
});
