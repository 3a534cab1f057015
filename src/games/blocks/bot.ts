import { presses, type GameEvent } from '../engine/game.ts';
import type { Grid } from '../engine/types.ts';
import { hardDrop, shift, turn } from './moves.ts';
import { RULES } from './rulebook.ts';
import { COLS, ROWS, type BlocksState } from './state.ts';

/** How much a player would dislike this well: tall, jagged and full of holes is bad. */
function messOf(well: Grid): number {
  let mess = 0;
  let previous = 0;
  for (let col = 0; col < COLS; col++) {
    const top = well.findIndex((row) => row[col] === 1);
    const height = top === -1 ? 0 : ROWS - top;
    const holes = well.filter((row, index) => index >= ROWS - height && row[col] === 0).length;
    mess += 3 * height + 5 * holes + (col === 0 ? 0 : Math.abs(height - previous));
    previous = height;
  }
  return mess;
}

function messAfterDrop(state: BlocksState): number {
  const { well, piece, at } = hardDrop(state, RULES);
  return messOf(RULES.clearRows(RULES.lock(well, piece.grid, at)).well);
}

/** Tries every turn in every column, and gives the fewest keys that lead to the tidiest well. */
export function bestKeys(state: BlocksState): string[] {
  let best = { keys: [] as string[], mess: Infinity };
  let turned = state;
  for (let turns = 0; turns < 4; turns++) {
    for (const [key, step] of [
      ['ArrowLeft', -1],
      ['ArrowRight', 1],
    ] as const) {
      let keys = new Array<string>(turns).fill('ArrowUp');
      let moved = turned;
      for (let count = 0; count < COLS; count++) {
        const mess = messAfterDrop(moved) + keys.length / 100;
        if (mess < best.mess) best = { keys, mess };
        const next = shift(moved, step, RULES);
        if (next === moved) break;
        moved = next;
        keys = [...keys, key];
      }
    }
    turned = turn(turned, RULES);
  }
  return [...best.keys, ' '];
}

/** Presses one key every few ticks, like a calm player. */
export function bot(state: BlocksState): GameEvent[] {
  if (state.phase !== 'playing') return presses('Enter');
  return state.timer % 12 === 11 ? presses(bestKeys(state)[0]) : [];
}
