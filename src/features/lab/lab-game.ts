import type { GameDriver } from '#components/game/driver.ts';
import type { LiveGame, LiveGameDisplay } from '#components/game/live-game.ts';

type Asked = 'start' | 'loadOn' | 'choose' | 'dropOtherThan' | 'dropTroubleOtherThan' | 'dispose';

/** What a lab asks of its game: one that takes the reader's rule, or a stage for their program. */
export interface LabGame extends LiveGameDisplay, Pick<LiveGame, Asked> {
  readonly driver: GameDriver;
  /** The compiled model answer, if verdicts picture it. */
  readonly goal?: string;
}
