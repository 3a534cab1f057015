import { melody, type Note } from '../engine/sound.ts';
import type { PuzzleState } from './state.ts';

/** A slow tune on five notes, to think to. */
export const MUSIC: Note[] = melody(
  [
    [60, 0, 64, 67, 69, 0, 67, 0],
    [64, 0, 62, 64, 57, 0, 0, 0],
    [62, 0, 64, 69, 72, 0, 69, 0],
    [67, 64, 62, 0, 60, 0, 0, 0],
  ].flat(),
  0.38,
  'sine',
);

/** Each tile has a note of its own. */
const TILE_PITCHES = [60, 62, 64, 67, 69, 72, 74, 76, 79];

export function sounds(before: PuzzleState, after: PuzzleState): Note[] {
  if (after.round > before.round) return melody([72, 67, 69, 64], 0.06);
  if (after.phase === 'won' && before.phase !== 'won') return melody([67, 72, 76, 79, 84], 0.11);
  if (after.moves > before.moves) {
    const tile = after.board[before.board.indexOf(0)];
    return melody([TILE_PITCHES[tile] ?? 60], 0.08);
  }
  const bumps = ({ motion }: PuzzleState): boolean => motion?.kind === 'bump' && motion.age === 0;
  return bumps(after) && !bumps(before) ? melody([43], 0.07, 'square') : [];
}
