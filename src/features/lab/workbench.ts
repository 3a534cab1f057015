import { batch, computed, signal, type Signal } from '@preact/signals';
import { amendAddress, currentAddress, queryWith } from '#browser/address.ts';
import type { Editor } from '#components/editor/editor.ts';
import type { LessonData } from '#components/lesson/lesson-data.ts';
import type { WorkbenchHandle } from '#components/lesson/workbench-handle.ts';
import { draftStrings } from '#content/strings/drafts.ts';
import { openExerciseWork } from '#storage/exercise-work.ts';
import { isSharedLink } from '#storage/link-mark.ts';
import { Drafts } from './drafts/drafts.ts';
import { EditorTab } from './editor-tab.ts';
import type { Lab, LabParts } from './lab.ts';

/** An exercise that the reader has opened. It keeps its verdict and its game until the page goes. */
export interface Opened {
  lab: Lab;
  drafts: Drafts;
}

export type LabKind = new (parts: LabParts) => Lab;

/** A lesson's exercises, which take turns at its one editor and its one game panel. */
export class Workbench implements WorkbenchHandle {
  readonly lesson: LessonData;
  /** The exercise in the editor. */
  readonly current: Signal<Opened>;
  /** The lab whose game is on screen. */
  readonly playing = computed(() => this.standIn.value ?? this.lastWithGame.value);
  readonly code = computed(() => this.current.value.lab.code.value);
  readonly busy = computed(() => {
    const { ready, running, result } = this.current.value.lab;
    return running.value || (!ready.value && !result.value);
  });
  readonly finishedRuns = computed(() =>
    this.opened.value.reduce((sum, { lab }) => sum + lab.finishedRuns.value, 0),
  );
  private readonly editor: Editor;
  private readonly Kind: LabKind;
  private readonly opened = signal<Opened[]>([]);
  /** An exercise with no game leaves the last one on screen. */
  private readonly lastWithGame: Signal<Lab>;
  private readonly standIn = signal<Lab | undefined>(undefined);
  /** A second lab for the opening game, which no Run reaches. */
  private untouched: Lab | undefined;
  /** Labs start after the address has been read, since a shared link gives the game its seed. */
  private readonly addressRead: Promise<void>;

  constructor(lesson: LessonData, editor: Editor, Kind: LabKind) {
    this.Kind = Kind;
    this.lesson = lesson;
    this.editor = editor;
    this.addressRead = Promise.resolve().then(() => this.followAddress());
    // The reader may have typed into the opening exercise before this script arrived.
    this.current = signal(this.find(lesson.opening, editor.getCode()));
    this.lastWithGame = signal(this.find(lesson.openingGame).lab);
    this.current.value.lab.editor.attach(editor);
  }

  /** An exercise costs nothing until it is first wanted. */
  find(slug: string, typed?: string): Opened {
    const known = this.opened.peek().find(({ lab }) => lab.exercise.slug === slug);
    if (known) return known;
    const exercise = this.lesson.exercises.find((candidate) => candidate.slug === slug);
    if (!exercise) throw new Error(`${this.lesson.lessonId} has no exercise "${slug}".`);
    const work = openExerciseWork(exercise.id);
    const editor = new EditorTab(typed ?? exercise.starter);
    const lab = new this.Kind({ lesson: this.lesson, exercise, editor, store: work });
    // The lesson may have opened on another exercise's game.
    lab.running.subscribe((isRunning) => isRunning && this.showGameOf(lab));
    const opened = { lab, drafts: new Drafts(lab, work) };
    this.opened.value = [...this.opened.peek(), opened];
    this.addressRead.then(() => lab.start()).catch(() => (lab.unreachable.value = true));
    return opened;
  }

  private showGameOf(lab: Lab): void {
    if (lab.game) this.lastWithGame.value = lab;
  }

  open(slug: string): void {
    this.showGameOf(this.find(slug).lab);
    if (!this.show(slug)) return;
    const { fragment } = currentAddress();
    amendAddress({
      query: queryWith('exercise', slug === this.lesson.opening ? undefined : slug),
      // After a reload, a link's code would otherwise open in an exercise that it was not written for.
      fragment: isSharedLink(fragment) ? '' : fragment,
    });
  }

  /** Says whether that was a change. */
  private show(slug: string): boolean {
    const [before, next] = [this.current.peek(), this.find(slug)];
    if (next === before) return false;
    before.lab.editor.detach();
    before.lab.stepping.value = undefined;
    batch(() => {
      this.current.value = next;
      this.showGameOf(next.lab);
    });
    next.lab.editor.attach(this.editor);
    return true;
  }

  showOpeningGame(isOn: boolean): void {
    if (isOn && !this.untouched) {
      const { exercise, store } = this.find(this.lesson.openingGame).lab;
      const editor = new EditorTab(exercise.starter);
      const lab = new this.Kind({ lesson: this.lesson, exercise, editor, store });
      this.untouched = lab;
      void lab.orGiveNotice(async () => lab.game?.start());
    }
    this.standIn.value = isOn ? this.untouched : undefined;
  }

  markSawSolution(slug: string): void {
    this.find(slug).lab.store.markSawSolution();
  }

  /** Opens the exercise that the address names, and then the link in it, if there is one. */
  async followAddress(): Promise<void> {
    const { exercises, opening, language } = this.lesson;
    const wanted = new URLSearchParams(currentAddress().query).get('exercise') || opening;
    const exists = exercises.some(({ slug }) => slug === wanted);
    this.show(exists ? wanted : opening);
    const { lab, drafts } = this.current.value;
    await drafts.followAddress().catch(() => (lab.unreachable.value = true));
    if (!exists) drafts.note.value = draftStrings[language].noSuchExercise;
  }

  dispose(): void {
    this.untouched?.dispose();
    for (const { lab, drafts } of this.opened.value) {
      lab.dispose();
      drafts.work.close();
    }
  }
}
