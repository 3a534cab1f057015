import { findChild } from '#browser/find-child.ts';
import { LiveGame } from '#components/game/live-game.ts';
import { mountGame, type MountedGame } from '#components/game/mount-game.tsx';
import { openingCode, type SteppedCall } from './lab-display.ts';
import { Lab, type LabParts } from './lab.ts';

/** The lab of an exercise that is one function. */
export class RuleLab extends Lab {
  declare readonly game: LiveGame | undefined;

  constructor(parts: LabParts) {
    const { game } = parts.exercise;
    const code = openingCode(parts.exercise);
    super(
      parts,
      (sandbox) => game && new LiveGame({ ...game, sandbox, code, ifStuck: 'use-finished-rules' }),
    );
  }

  override mountGame(element: HTMLElement, life: AbortSignal): MountedGame | undefined {
    const { game, language } = this;
    return game && mountGame(findChild(element, '.game'), game.driver, language, life);
  }

  protected override async record(what: 'check' | 'failure'): Promise<SteppedCall | undefined> {
    const { recordCheck, recordFailure } = await import('./record-call.ts');
    return what === 'check' ? recordCheck(this) : recordFailure(this);
  }
}
