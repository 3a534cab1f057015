import { batch, signal } from '@preact/signals';
import { loadAsset } from '#browser/assets.ts';
import { workerPath } from '#common/exercise-id.ts';
import type { MountedGame } from '#components/game/mount-game.tsx';
import type { ExerciseData, LessonData } from '#components/lesson/lesson-data.ts';
import type { Checked } from '#runner/host/check-code.ts';
import { loadCompiler } from '#runner/host/load-compiler.ts';
import { loadExplainer } from '#runner/host/load-explainer.ts';
import { createSandbox, type Sandbox } from '#runner/host/sandbox.ts';
import type { Fault } from '#runner/protocol/fault.ts';
import { isStuck, type Connection } from '#runner/protocol/messages.ts';
import type { Program } from '#runner/protocol/program.ts';
import type { ExerciseWork } from '#storage/exercise-work.ts';
import type { EditorTab } from './editor-tab.ts';
import { LabDisplay, type SteppedCall } from './lab-display.ts';
import type { LabGame } from './lab-game.ts';

const EXPLAINER_DELAY_MS = 1000;
const PAUSE_MS = 300;

/** Where edits and runs are recorded. */
export type DraftStore = Pick<
  ExerciseWork,
  'saveDraft' | 'recordRun' | 'recordPuzzle' | 'markSawSolution' | 'markSawHint' | 'keepSpare'
>;

export interface LabParts {
  lesson: LessonData;
  exercise: ExerciseData;
  editor: EditorTab;
  store: DraftStore;
}

/** Takes one exercise's code from the editor, through the checks, into its game. */
export abstract class Lab extends LabDisplay {
  override readonly game: LabGame | undefined;
  readonly editor: EditorTab;
  readonly finishedRuns = signal(0);
  store: DraftStore;
  readonly sandbox: Sandbox;
  /** The worker that gave the verdict on show, and can answer questions about it. */
  examiner: Connection | undefined;
  /** The latest code to pass on this visit. */
  lastPassed: string | undefined;
  private starter: Program | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private runs: Promise<unknown> = Promise.resolve();

  constructor(
    { lesson, exercise, editor, store }: LabParts,
    createGame: (sandbox: Sandbox) => LabGame | undefined,
  ) {
    super(lesson, exercise);
    const sandbox = createSandbox(() => loadAsset(workerPath(exercise)));
    this.sandbox = sandbox;
    this.editor = editor;
    this.code.value = editor.getCode();
    this.store = store;
    this.game = createGame(sandbox);
    this.game?.trouble.subscribe((trouble) => {
      if (trouble && !this.result.value?.problem)
        this.markLine(trouble.problem.line, trouble.code?.source);
    });
  }

  /** Puts its game in the workbench's panel, for as long as `life` lasts. */
  abstract mountGame(element: HTMLElement, life: AbortSignal): MountedGame | undefined;

  /** Adds whatever else this kind of lab shows while it has the editor. */
  mountBeside?(element: HTMLElement, life: AbortSignal): void;

  protected abstract record(what: 'check' | 'failure'): Promise<SteppedCall | undefined>;

  async start(): Promise<void> {
    await Promise.all([this.game?.start(), this.warmUp()]);
    this.ready.value = true;
  }

  /** The parser and a worker are both slow the first time, so the starter goes through them now. */
  private async warmUp(): Promise<void> {
    const { starter, task } = this.exercise;
    const compiled = await (await loadCompiler()).compileOrExplain(starter, task);
    this.starter = compiled.ok ? compiled.program : undefined;
    this.sandbox.warmUp(this.starter);
  }

  edited(code: string): void {
    this.store.saveDraft(code);
    this.compileInPause(code);
    this.follow(code);
    // A failure stays, marked as earlier, since the reader works from it. A pass would only mislead.
    const result = this.result.value;
    if (result?.status === 'passed' && result.source !== code) this.result.value = undefined;
  }

  private compileInPause(code: string): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(async () => {
      const compiler = await loadCompiler().catch(() => undefined);
      compiler?.compileAhead(code, this.exercise.task);
    }, PAUSE_MS);
  }

  /** Puts other code in the editor, without counting it as an edit. */
  show(code: string): void {
    this.editor.load(code);
    this.follow(code);
    this.dropOtherResults();
  }

  /** Puts other code in the editor, as one edit. */
  replace(code: string): void {
    this.editor.replace(code);
    this.dropOtherResults();
  }

  /** The verdict and the game let go of code that has left the editor, once any Run is over. */
  dropOtherResults(): void {
    const code = this.editor.getCode();
    this.runs = this.runs.then(() => {
      if (this.result.value?.source !== code) this.result.value = undefined;
      return this.game?.dropOtherThan(code);
    });
  }

  private follow(code: string): void {
    batch(() => {
      this.code.value = code;
      this.beforeReset.value = undefined;
      this.stepping.value = undefined;
    });
    this.editor.markLine('error', undefined);
  }

  /** Runs wait their turn, so each press of Run gets a verdict of its own. */
  run(): Promise<Checked | undefined> {
    const source = this.editor.getCode();
    this.running.value = true;
    const { store } = this;
    const finished = this.runs.then(() => this.orGiveNotice(() => this.runNow(source, store)));
    this.runs = finished;
    return finished;
  }

  private async runNow(source: string, store: DraftStore): Promise<Checked> {
    this.running.value = true;
    const { task } = this.exercise;
    const { checkOn } = await loadCompiler();
    let worker: Connection | undefined;
    let takeOver: (() => Promise<void>) | undefined;
    const checked = await checkOn(() => (worker = this.sandbox.fresh()), source, task, {
      goal: this.game?.goal,
      meanwhile: (used, program) =>
        (takeOver = this.game?.loadOn(used, [{ source, task, program }])),
    });
    if (this.examiner !== this.game?.driver.session.worker) this.examiner?.close();
    this.examiner = worker;
    this.stepping.value = undefined;
    this.game?.dropTroubleOtherThan(source);
    if (checked.verdict) await takeOver?.();

    if (checked.status === 'passed') this.lastPassed = source;
    store.recordRun(source, checked.status === 'passed');
    batch(() => {
      const count = ++this.finishedRuns.value;
      this.result.value = { ...checked, source, count, report: checked.verdict?.report };
      this.running.value = false;
      if (!checked.verdict) return;
      // The sandbox has answered, even if it could not be reached before.
      this.ready.value = true;
      this.unreachable.value = false;
    });
    this.markLine(checked.problem?.line ?? this.game?.trouble.value?.problem.line, source);
    // After the verdict is painted: starting a worker takes a moment of the page's time.
    requestAnimationFrame(() => setTimeout(() => this.sandbox.warmUp(this.starter)));
    // Fetched now, in case the network has gone by the time it is needed.
    setTimeout(() => loadExplainer().catch(() => undefined), EXPLAINER_DELAY_MS);
    return checked;
  }

  /** A line of other code than the editor's is not marked. */
  markLine(line: number | undefined, source: string | undefined): void {
    this.editor.markLine('error', source === this.editor.getCode() ? line : undefined);
  }

  /** Does work in the sandbox. If that gets stuck or cannot be reached, it says so. */
  async orGiveNotice<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      this.running.value = false;
      if (isStuck(error)) void this.orGiveNotice(() => this.explainStuck(error.fault));
      else this.unreachable.value = true;
      return undefined;
    }
  }

  /** The worker was lost while it answered a question about the verdict. */
  private async explainStuck(fault: Fault): Promise<void> {
    const { explainFault } = await loadExplainer();
    const result = this.result.value;
    if (!result) return;
    const problem = explainFault(fault, result.source, this.exercise.task);
    this.result.value = { ...result, problem };
  }

  async showCheck(index: number): Promise<void> {
    await this.orGiveNotice(async () => {
      const result = this.result.value;
      const report = await this.examiner?.ask('report', index);
      const { besideProblem, problemIn } = await loadCompiler();
      if (!result || !report) return;
      const failed = result.verdict?.checks[index]?.mark === 'failed';
      const problem = failed
        ? await problemIn(report, result.source, this.exercise.task)
        : undefined;
      if (result.count !== this.result.value?.count) return;
      this.result.value = { ...result, report: besideProblem(report, problem), problem };
      this.markLine(problem?.line, result.source);
    });
  }

  /** Opens the stepper on the check on show, or on the call that stopped the game. */
  async stepThrough(what: 'check' | 'failure'): Promise<void> {
    await this.orGiveNotice(async () => (this.stepping.value = await this.record(what)));
  }

  /** Puts the starter back, or undoes having done so. */
  toggleReset(): void {
    const [code, before] = [this.editor.getCode(), this.beforeReset.value];
    if (before === undefined && code === this.exercise.starter) return;
    if (before === undefined) this.store.keepSpare(code);
    this.replace(before ?? this.exercise.starter);
    this.beforeReset.value = before === undefined ? code : undefined;
  }

  dispose(): void {
    this.game?.dispose();
    this.sandbox.dispose();
  }
}
