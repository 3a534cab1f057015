import { batch, signal, type Signal } from '@preact/signals';
import { loadAsset } from '#browser/assets.ts';
import { workerPath } from '#common/exercise-id.ts';
import { LiveGame } from '#components/game/live-game.ts';
import type { ExerciseData, LessonData } from '#components/lesson/lesson-data.ts';
import type { Checked } from '#runner/host/check-code.ts';
import { loadCompiler } from '#runner/host/load-compiler.ts';
import { loadExplainer } from '#runner/host/load-explainer.ts';
import { createSandbox, type Sandbox } from '#runner/host/sandbox.ts';
import { isStuck, type Connection, type TraceTarget } from '#runner/protocol/messages.ts';
import type { Program } from '#runner/protocol/program.ts';
import type { ExerciseWork } from '#storage/exercise-work.ts';
import type { EditorTab } from './editor-tab.ts';
import { LabDisplay, openingCode } from './lab-display.ts';

const EXPLAINER_DELAY_MS = 1000;

/** Where edits and runs are recorded. */
export type DraftStore = Pick<
  ExerciseWork,
  'saveDraft' | 'recordRun' | 'markSawSolution' | 'keepSpare'
>;

/** Takes one exercise's code from the editor, through the checks, into its game. */
export class Lab extends LabDisplay {
  override readonly game: LiveGame | undefined;
  readonly editor: EditorTab;
  /** The editor's text, for views that follow it. */
  readonly code: Signal<string>;
  readonly finishedRuns = signal(0);
  store: DraftStore;
  private readonly sandbox: Sandbox;
  /** The worker that gave the verdict on show, and can answer questions about it. */
  private examiner: Connection | undefined;
  private starter: Program | undefined;
  private runs: Promise<unknown> = Promise.resolve();

  constructor(lesson: LessonData, exercise: ExerciseData, editor: EditorTab, store: DraftStore) {
    super(lesson, exercise);
    const sandbox = createSandbox(loadAsset(workerPath(exercise.id)));
    const code = openingCode(exercise);
    this.sandbox = sandbox;
    this.editor = editor;
    this.code = signal(editor.getCode());
    this.store = store;
    this.game =
      exercise.game &&
      new LiveGame({ ...exercise.game, sandbox, code, ifStuck: 'use-finished-rules' });
    this.game?.trouble.subscribe((trouble) => {
      if (trouble && !this.result.value?.problem)
        this.markLine(trouble.problem.line, trouble.code?.source);
    });
  }

  async start(): Promise<void> {
    await Promise.all([this.game?.start(), this.warmUp()]);
    this.ready.value = true;
  }

  /** The parser and a worker are both slow the first time, so the starter goes through them now. */
  private async warmUp(): Promise<void> {
    const compiled = (await loadCompiler()).compile(this.exercise.starter, this.exercise.task);
    this.starter = compiled.ok ? compiled.program : undefined;
    this.sandbox.warmUp(this.starter);
  }

  edited(code: string): void {
    this.store.saveDraft(code);
    this.follow(code);
  }

  /** Puts other code in the editor, without counting it as an edit. */
  show(code: string): void {
    this.editor.load(code);
    this.follow(code);
    // A verdict on the code that has gone would seem to be about this.
    if (this.result.value?.source !== code) this.result.value = undefined;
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
  run(source = this.editor.getCode()): Promise<Checked | undefined> {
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
    const checked = await checkOn(() => (worker = this.sandbox.fresh()), source, task);
    if (this.examiner !== this.game?.driver.session.worker) this.examiner?.close();
    this.examiner = worker;
    this.stepping.value = undefined;
    const { program } = checked;
    if (worker && program) await this.game?.runOn(worker, [{ source, task, program }]);

    store.recordRun(source, checked.status === 'passed');
    batch(() => {
      const count = ++this.finishedRuns.value;
      this.result.value = { ...checked, source, count, report: checked.verdict?.report };
      this.running.value = false;
    });
    this.markLine(checked.problem?.line ?? this.game?.trouble.value?.problem.line, source);
    // After the verdict is painted: starting a worker takes a moment of the page's time.
    requestAnimationFrame(() => setTimeout(() => this.sandbox.warmUp(this.starter)));
    // Fetched now, in case the network has gone by the time it is needed.
    setTimeout(() => loadExplainer().catch(() => undefined), EXPLAINER_DELAY_MS);
    return checked;
  }

  private markLine(line: number | undefined, source: string | undefined): void {
    this.editor.markLine('error', source === this.editor.getCode() ? line : undefined);
  }

  private async orGiveNotice<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      this.running.value = false;
      if (isStuck(error)) void this.orGiveNotice(() => this.explainStuck());
      else this.unreachable.value = true;
      return undefined;
    }
  }

  /** The watchdog ended the worker while it answered a question about the verdict. */
  private async explainStuck(): Promise<void> {
    const { explainFault } = await loadExplainer();
    const result = this.result.value;
    if (!result) return;
    const problem = explainFault({ kind: 'stuck' }, result.source, this.exercise.task);
    this.result.value = { ...result, problem };
  }

  async showCheck(index: number): Promise<void> {
    await this.orGiveNotice(async () => {
      const result = this.result.value;
      const report = await this.examiner?.ask('report', index);
      const { problemIn } = await loadCompiler();
      if (!result || !report) return;
      const failed = result.verdict?.checks[index]?.mark === 'failed';
      const problem = failed
        ? await problemIn(report, result.source, this.exercise.task)
        : undefined;
      if (result.count !== this.result.value?.count) return;
      this.result.value = { ...result, report, problem };
      this.markLine(problem?.line, result.source);
    });
  }

  /** Steps through the check on show, running the editor's code first if it has changed. */
  async stepThroughCheck(): Promise<void> {
    if (this.result.value?.source !== this.editor.getCode()) await this.run();
    const { examiner } = this;
    const { report, source } = this.result.value ?? {};
    if (!examiner || !report || source === undefined) return;
    const target = { check: report.traceable ? report.index : 0 };
    await this.orGiveNotice(() => this.stepThrough(examiner, source, target));
  }

  async stepThroughFailure(): Promise<void> {
    const { game } = this;
    const [target, code] = [game?.driver.failure.value?.target, game?.loaded.value[0]];
    if (!game || !target || !code) return;
    await game.orExplain(() => this.stepThrough(game.driver.session.worker, code.source, target));
  }

  private async stepThrough(
    worker: Connection,
    source: string,
    target: TraceTarget,
  ): Promise<void> {
    const { compileTraced } = await import('#runner/compiler/trace/compile-traced.ts');
    const compiled = compileTraced(source, this.exercise.task);
    if (!compiled.ok) return;
    const { trace } = await worker.ask('trace', { program: compiled.program, target });
    this.stepping.value = trace && { trace, source };
  }

  /** Puts the starter back, or undoes having done so. */
  toggleReset(): void {
    const [code, before] = [this.editor.getCode(), this.beforeReset.value];
    if (before === undefined && code === this.exercise.starter) return;
    if (before === undefined) this.store.keepSpare(code);
    this.editor.replace(before ?? this.exercise.starter);
    this.beforeReset.value = before === undefined ? code : undefined;
  }

  dispose(): void {
    this.game?.dispose();
    this.sandbox.dispose();
  }
}
