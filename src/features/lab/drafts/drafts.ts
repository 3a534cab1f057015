import { signal } from '@preact/signals';
import { amendAddress, currentAddress } from '#browser/address.ts';
import type { Label } from '#common/words.ts';
import { draftStrings } from '#content/strings/drafts.ts';
import { EXERCISE_KEY } from '#storage/exercise-record.ts';
import type { ExerciseWork } from '#storage/exercise-work.ts';
import { isSharedLink } from '#storage/link-mark.ts';
import { listSetAside } from '#storage/set-aside.ts';
import type { DraftStore, Lab } from '../lab.ts';

/** Someone else's code, open beside the reader's draft. */
export interface Visit {
  code: string;
  from?: string;
  edited: boolean;
  /** Whether the editor holds it, or the reader's draft. */
  showing: boolean;
}

/** Decides whose code is in the editor, and so whether edits and runs are the reader's work. */
export class Drafts {
  readonly lab: Lab;
  readonly work: ExerciseWork;
  readonly visit = signal<Visit | undefined>(undefined);
  readonly note = signal<Label | undefined>(undefined);
  readonly dialog = signal<'history' | 'share' | undefined>(undefined);
  readonly linksOpened = signal(0);
  private readonly strings: (typeof draftStrings)['en'];

  constructor(lab: Lab, work: ExerciseWork) {
    this.lab = lab;
    this.work = work;
    this.strings = draftStrings[lab.language];
    work.onOutsideChange((draft) => {
      if (this.visit.value?.showing) return;
      lab.show(draft ?? lab.exercise.starter);
      this.note.value = this.strings.otherTab;
    });
    this.openDraft();
  }

  private openDraft(): void {
    const { lab, work, strings } = this;
    const [typed, { draft }] = [lab.editor.getCode(), work.read()];
    const wasSetAside = listSetAside().some(({ key }) => key === EXERCISE_KEY + lab.exercise.id);
    if (draft === undefined && wasSetAside) this.note.value = strings.setAside;
    if (typed === lab.exercise.starter) {
      if (draft !== undefined) lab.show(draft);
      return;
    }
    // What was typed before the scripts arrived is newer, but its writer never saw the saved draft.
    if (draft && draft !== typed) {
      work.keepSpare(draft);
      this.note.value = strings.typedEarly;
    }
    work.saveDraft(typed);
  }

  /** Opens the link in the address, if there is one. */
  async followAddress(): Promise<void> {
    const { fragment } = currentAddress();
    if (!isSharedLink(fragment)) return;
    const reading = (await import('#storage/link.ts')).unpackLink(fragment);
    this.note.value = reading.ok ? undefined : reading.problem;
    this.linksOpened.value++;
    if (!reading.ok) return;
    const { code, from, seed } = reading.shared;
    this.visit.value = { code, from, edited: false, showing: true };
    this.showVisit(true);
    const { game, ready } = this.lab;
    if (seed === undefined || !game) return;
    if (ready.value) await game.driver.open(seed);
    else game.driver.session.seed = seed;
  }

  showVisit(showing: boolean): void {
    const { lab, work } = this;
    const visit = this.visit.value;
    if (!visit) return;
    this.visit.value = { ...visit, showing };
    lab.isShared.value = showing;
    lab.store = showing ? this.visitStore() : work;
    lab.show(showing ? visit.code : (work.read().draft ?? lab.exercise.starter));
  }

  /** Runs count for nothing. Edits are still the reader's typing, so they are kept as a spare. */
  private visitStore(): DraftStore {
    return {
      ...this.work,
      recordRun: () => undefined,
      saveDraft: (code) => {
        const visit = this.visit.value;
        if (!visit) return;
        this.work.keepSpare(code, visit.edited ? visit.code : undefined);
        this.visit.value = { ...visit, code, edited: true };
      },
    };
  }

  endVisit(): void {
    if (this.visit.value?.showing) this.showVisit(false);
    this.visit.value = undefined;
    if (isSharedLink(currentAddress().fragment)) amendAddress({ fragment: '' });
  }

  adoptVisit(): void {
    const visit = this.visit.value;
    if (!visit) return;
    this.endVisit();
    this.useAsDraft(visit.code);
    this.note.value = this.strings.adopted;
  }

  /** The draft that gives way becomes a spare, even if it was run: later runs push runs out. */
  useAsDraft(code: string): void {
    if (this.visit.value?.showing) this.showVisit(false);
    const { draft } = this.work.read();
    if (draft && draft !== code) this.work.keepSpare(draft);
    this.lab.replace(code);
  }
}
