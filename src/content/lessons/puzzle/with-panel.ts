import { place } from '#games/engine/draw.ts';
import type { Game, GameEvent } from '#games/engine/game.ts';
import type { Shape, Status } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import type { Board } from '#games/puzzle/board.ts';
import { makePuzzle, type PuzzleRules, type PuzzleState } from '#games/puzzle/game.ts';
import type { Edition } from '#games/puzzle/update.ts';
import { drawEnd, drawPuzzle, SIDE } from '#games/puzzle/view.ts';

export interface LessonState<Data> {
  puzzle: PuzzleState;
  data: Data;
}

/** The size of a lesson's scene, and where the puzzle goes in it. */
export interface Frame {
  width: number;
  height: number;
  corner: Point;
  side: number;
}

/** The puzzle on top, and a strip for the panel from y = 262 down. */
export const ABOVE: Frame = { width: 380, height: 350, corner: { x: 60, y: 0 }, side: 260 };
/** The puzzle on the left, and room for the panel from x = 204. */
export const BESIDE: Frame = { width: 420, height: 270, corner: { x: 0, y: 42 }, side: 200 };

/** What a lesson shows next to the puzzle, to let the reader see inside it. */
export interface Panel<Data> {
  frame: Frame;
  /** Called for each new deal. */
  start(puzzle: PuzzleState, rules: PuzzleRules): Data;
  /** Called once the puzzle has had the event. `before` is the puzzle as it was. */
  update?(
    state: LessonState<Data>,
    event: GameEvent,
    rules: PuzzleRules,
    before: PuzzleState,
  ): Data;
  draw(state: LessonState<Data>, rules: PuzzleRules): Shape[];
  status?(status: Status, state: LessonState<Data>, rules: PuzzleRules): Status;
}

/** The closing banner is shrunk less than the puzzle, so that it can still be read. */
const END = { x: 0, y: 0, width: 240, height: 240 };

export function withPanel<Data>(
  game: Game<PuzzleState, PuzzleRules>,
  panel: Panel<Data>,
): Game<LessonState<Data>, PuzzleRules> {
  const { width, height, corner, side } = panel.frame;
  const scale = side / SIDE;
  const onPuzzle = (event: GameEvent): GameEvent =>
    event.type === 'tap'
      ? { ...event, x: (event.x - corner.x) / scale, y: (event.y - corner.y) / scale }
      : event;
  return {
    manual: game.manual,
    rules: game.rules,
    start(random, rules) {
      const puzzle = game.start(random, rules);
      return { puzzle, data: panel.start(puzzle, rules) };
    },
    update({ puzzle: before, data }, outer, rules) {
      const event = onPuzzle(outer);
      const puzzle = game.update(before, event, rules);
      if (puzzle.round !== before.round) return { puzzle, data: panel.start(puzzle, rules) };
      return { puzzle, data: panel.update?.({ puzzle, data }, event, rules, before) ?? data };
    },
    view(state, rules) {
      const scene = game.view(state.puzzle, rules);
      // Set deals are a few moves long, so a best score would mean nothing.
      const status = { ...scene.status, counters: scene.status.counters?.slice(0, 1) };
      return {
        width,
        height,
        shapes: [
          ...place(drawPuzzle(state.puzzle, rules), corner, scale),
          ...place({ ...END, shapes: drawEnd(state.puzzle, END) }, corner, side / END.width),
          ...panel.draw(state, rules),
        ],
        status: panel.status?.(status, state, rules) ?? status,
      };
    },
    sounds: (before, after) => game.sounds?.(before.puzzle, after.puzzle) ?? [],
  };
}

export const HOW_TO_PLAY = {
  en: 'Use the arrow keys, or tap a tile by the gap.',
  zh: '按方向键，或者点空位旁边的方块。',
};

/** A puzzle that deals these boards in turn. */
export function dealing(
  boards: Board[],
  changes: Partial<Edition> = {},
): Game<PuzzleState, PuzzleRules> {
  return makePuzzle({
    help: HOW_TO_PLAY,
    buttons: ['deal'],
    deal: (_random, _rules, round) => boards[round % boards.length],
    ...changes,
  });
}
