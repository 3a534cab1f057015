import type { Scenario } from '#authoring/exercise.ts';
import type { GameEvent } from '#games/engine/game.ts';
import { ARROW_KEYS, slidesFrom } from '#games/puzzle/board.ts';
import type { PuzzleRules, PuzzleState } from '#games/puzzle/game.ts';
import { cellUnder } from '#games/puzzle/view.ts';
import { boardFrom } from '../boards.ts';
import { BESIDE, dealing, withPanel, type LessonState } from '../with-panel.ts';
import { drawLoop, tileMoved, type Lap } from './loop.ts';

interface Lights {
  lap: Lap | null;
  age: number;
}

const TICKS_PER_STATION = 8;
const LAP_TICKS = 3 * TICKS_PER_STATION;

const puzzle = dealing(['123/405/786', '123/468/750', '152/403/786', '413/726/058'].map(boardFrom));

/** A tap on a tile stands for the arrow key that would move it, so it too goes round the loop. */
function asKey(event: GameEvent, state: PuzzleState): GameEvent {
  if (event.type !== 'tap' || state.phase !== 'playing') return event;
  const [direction] = slidesFrom(state.board, cellUnder(event));
  return direction ? { type: 'press', key: ARROW_KEYS[direction] } : event;
}

const byKeys: typeof puzzle = {
  ...puzzle,
  update: (state, event, rules) => puzzle.update(state, asKey(event, state), rules),
};

export const scenario: Scenario<LessonState<Lights>, PuzzleRules> = {
  game: withPanel<Lights>(byKeys, {
    frame: { ...BESIDE, corner: { x: 0, y: 15 }, side: 240 },
    start: () => ({ lap: null, age: LAP_TICKS }),
    update({ puzzle: after, data }, event, rules, before) {
      if (event.type === 'tick') return { ...data, age: Math.min(LAP_TICKS, data.age + 1) };
      const pressed = asKey(event, before);
      if (pressed.type !== 'press' || before.phase !== 'playing') return data;
      const lap = {
        key: pressed.key,
        direction: rules.directionForKey(pressed.key),
        tile: tileMoved(before.board, after.board),
        solved: after.phase === 'won',
      };
      return { lap, age: 0 };
    },
    draw: ({ data }) => drawLoop(248, 10, data.lap, Math.floor(data.age / TICKS_PER_STATION)),
    status: (status, { data }) => ({
      ...status,
      resting: status.resting && data.age === LAP_TICKS,
    }),
  }),
};
