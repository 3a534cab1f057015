import { melody, type Note } from '../engine/sound.ts';
import { levelOf, type BlocksState } from './state.ts';

/** Eight bars on a five-note scale. */
export const MUSIC = melody(
  [
    [60, 0, 64, 67, 69, 67, 64, 0],
    [62, 0, 64, 62, 60, 57, 55, 0],
    [57, 0, 60, 62, 64, 67, 64, 62],
    [64, 0, 62, 0, 55, 0, 0, 0],
    [60, 0, 64, 67, 72, 69, 67, 0],
    [69, 0, 67, 64, 62, 64, 67, 0],
    [69, 67, 64, 62, 57, 60, 62, 64],
    [62, 0, 55, 0, 60, 0, 0, 0],
  ].flat(),
  0.22,
);

const CHIME = [72, 76, 79, 84, 88];

export function sounds(before: BlocksState, after: BlocksState): Note[] {
  if (before.phase !== 'playing') return [];
  if (after.phase === 'lost') return melody([64, 60, 57, 52, 45], 0.16);
  if (levelOf(after) > levelOf(before)) return melody([...CHIME, 0, 84, 88, 91], 0.07);
  if (after.rows > before.rows) return melody(CHIME.slice(0, after.rows - before.rows + 1), 0.07);
  if (after.locked > before.locked) return melody([43], 0.09);
  if (after.motion.spin > before.motion.spin) return melody([74, 79], 0.025, 'sine');
  if (after.at.col !== before.at.col) return melody([67], 0.025, 'sine');
  return [];
}
