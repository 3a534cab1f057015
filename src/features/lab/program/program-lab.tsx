import { effect, signal } from '@preact/signals';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import type { Label } from '#common/words.ts';
import type { MountedGame } from '#components/game/mount-game.tsx';
import { mountStage } from '#components/program/mount-stage.tsx';
import { programStrings } from '#content/strings/program.ts';
import type { SteppedCall } from '../lab-display.ts';
import { Lab, type LabParts } from '../lab.ts';
import { StageGame } from './stage-game.ts';
import { StageNote, StageVariables } from './StageSide.tsx';

/** The lab of an exercise that is a whole program. */
export class ProgramLab extends Lab {
  declare readonly game: StageGame;
  /** What came of the last press of a button under the stage. */
  readonly note = signal<Label | undefined>(undefined);

  constructor(parts: LabParts) {
    super(parts, (sandbox) => new StageGame(parts.exercise, sandbox));
  }

  override mountGame(element: HTMLElement, life: AbortSignal): MountedGame {
    const { language, game, editor } = this;
    const { driver, stage } = game;
    const panel = findChild(element, '.game');
    mountView(<StageVariables lab={this} />, findChild(panel, '.stage-variables'), life);
    onLeave(
      life,
      effect(() => void panel.toggleAttribute('data-still', driver.status.value.resting)),
    );
    return mountStage(
      panel,
      stage,
      {
        language,
        // The first click on a game that waits is to play it.
        canInspect: () => driver.mode.value !== 'waiting' || driver.status.value.resting,
        onPick(shape) {
          if (stage.code.value?.source === editor.getCode()) editor.markLine('step', shape?.line);
        },
      },
      life,
    );
  }

  override mountBeside(element: HTMLElement, life: AbortSignal): void {
    const { editor, exercise, code } = this;
    mountView(<StageNote lab={this} />, findChild(element, '.stage-note'), life);
    const actions: Record<string, () => Promise<void>> = {
      'use-own': () => this.useOwnFunctions(),
      'open-in-studio': () => this.openInStudio(),
    };
    const onClick = ({ target }: MouseEvent): void => {
      const name = (target as Element).closest<HTMLElement>('[data-action]')?.dataset.action;
      if (name && name in actions) void this.orGiveNotice(actions[name]);
    };
    element.addEventListener('click', onClick, { signal: life });

    // In a long starter, the mark leads to the place to write.
    const markWork = (text: string): void =>
      editor.markLine('step', text === exercise.starter ? exercise.program?.workLine : undefined);
    onLeave(life, code.subscribe(markWork));
  }

  protected override async record(what: 'check' | 'failure'): Promise<SteppedCall | undefined> {
    const { stage, driver, mine } = this.game;
    const isOnStage = (): boolean => mine.value && stage.code.value?.source === this.code.value;
    if (what === 'check' && !isOnStage()) await this.run();
    if (what === 'check' && !isOnStage()) return undefined;
    driver.pause();
    const { recordFrame } = await import('#components/program/record-frame.ts');
    const at = (what === 'failure' ? stage.stop.value?.at : undefined) ?? driver.position.value;
    const frame = await recordFrame(stage, at);
    if (typeof frame === 'object') return frame;
    this.note.value = frame && programStrings[this.language].tooSlowToStep;
    return undefined;
  }

  private async useOwnFunctions(): Promise<void> {
    const { tryParse, withPassed } = await import('#components/program/to-studio.ts');
    const { language, lesson, exercise } = this;
    const [before, strings] = [this.editor.getCode(), programStrings[language]];
    if (!lesson.wholeGame) return;
    const { code, names } = withPassed(before, lesson.wholeGame, exercise.starter);
    if (names.length === 0) {
      this.note.value = tryParse(before) ? strings.nothingToSwap : strings.cannotSwap;
      return;
    }
    this.store.keepSpare(before);
    this.replace(code);
    this.note.value = strings.nowOwn(names.map((name) => `\`${name}\``));
    await this.run();
  }

  /** A whole game goes with no gap in it, unless the reader has begun to fill that gap. */
  private async openInStudio(): Promise<void> {
    const { openInStudio, withPassed } = await import('#components/program/to-studio.ts');
    const { language, lesson, exercise } = this;
    const { wholeGame } = lesson;
    let code = this.editor.getCode();
    if (wholeGame && code === exercise.starter) code = wholeGame.source;
    if (wholeGame) code = withPassed(code, wholeGame).code;
    this.note.value = openInStudio(exercise.program?.gameTitle ?? exercise.title, code, language);
  }
}
