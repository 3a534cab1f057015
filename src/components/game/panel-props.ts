import type { Language } from '#common/words.ts';
import type { GameDisplay, GameDriver } from './driver.ts';

export interface PanelProps {
  game: GameDisplay;
  language: Language;
  /** Missing while the build renders the panel. */
  driver?: GameDriver;
  /** Gives the game the keys. */
  focusStage?(): void;
}
