import type { StudioDisplay } from './studio-display.ts';
import type { Studio } from './studio.ts';

export interface StudioProps {
  display: StudioDisplay;
  /** Missing while the build renders the page. */
  studio?: Studio;
  /** Runs the code and gives the game the keys. */
  play?(): void;
}
