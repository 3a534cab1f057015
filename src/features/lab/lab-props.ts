import type { MountedGame } from '#components/game/mount-game.tsx';
import type { LabDisplay } from './lab-display.ts';
import type { Lab } from './lab.ts';

export interface LabProps {
  display: LabDisplay;
  /** Missing while the build renders the lab. */
  lab?: Lab;
  /** The game on screen, if this lab drives it. */
  panel?: MountedGame;
}
