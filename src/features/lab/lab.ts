import { batch, signal, type Signal } from '@preact/signals';
import type { Editor } from '#components/editor/editor.ts';
import { GameDriver } from '#components/game/driver.ts';
import type { Checked } from '#runner/host/check-code.ts';
import { GameSession, type Frame } from '#runner/host/game-session.ts';
import { loadCompiler } from '#runner/host/load-compiler.ts';
import { loadExplainer } from '#runner/host/load-explainer.ts';
import type { Sandbox } from '#runner/host/sandbox.ts';
import type { Fault } from '#runner/protocol/fault.ts';
import { isStuck, type Connection, type TraceTarget } from '#runner/protocol/messages.ts';
import { NOTHING_PRINTED, withNewest } from '#runner/protocol/printed.ts';
import type { Program } from '#runner/protocol/program.ts';
import type { ExerciseWork } from '#storage/exercise-work.ts';
import type { LabData } from './lab-data.ts';
import { LabDisplay } from './lab-display.ts';

const EXPLAINER_DELAY_MS = 1000;

/** Where edits and runs are recorded. */
export type DraftStore = Pick<
  ExerciseWork,
  'saveDraft' | 'recordRun' | 'markSawSolution' | 'keepSpare'
>;

/** Takes the reader's code from the editor, through the checks, into the running game. */
export class Lab extends LabDisplay {
  readonly driver: GameDriver;
  readonly editor: Editor;
  /** The editor's text, for views that follow it. */
  readonly code: Signal<string>;
  store: DraftStore;
  finishedRuns = 0;
  private readonly sandbox: Sandbox;
  /** The worker that gave the verdict on show, and can answer questions about it. */
  private examiner: Connection | undefined;
  /** The code that is loaded in the game. */
  private playing: string;
  private starter: Program | undefined;
  private runs: Promise<unknown> = Promise.resolve();

  constructor(data: LabData, sandbox: Sandbox, editor: Editor, store: DraftStore) {
    super(data);
    this.sandbox = sandbox;
    this.editor = editor;
    this.code = signal(editor.getCode());
    this.store = store;
    this.playing = data.starter;
    const session = new GameSession(sandbox.fresh(), data.seed);
    this.driver = new GameDriver(session, data.manual, data.status, {
      onFrame: (frame) => this.watch(frame),
      onLost: () => this.recover(),
    });
  }

  async start(): Promise<void> {
    const { session } = this.driver;
    session.mine = !!this.data.buggy;
    const programs = this.data.buggy ? [this.data.buggy] : [];
    await Promise.all([session.worker.ask('load', programs), this.driver.open(), this.warmUp()]);
    this.ready.value = true;
  }

  /** The parser's first run is by far its slowest, and so is a worker's. Neither is left for Run. */
  private async warmUp(): Promise<void> {
    const compiled = (await loadCompiler()).compile(this.data.starter, this.data.task);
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
    const { checkOn } = await loadCompiler();
    let worker: Connection | undefined;
    const checked = await checkOn(() => (worker = this.sandbox.fresh()), source, this.data.task);
    if (this.examiner !== this.driver.session.worker) this.examiner?.close();
    this.examiner = worker;
    this.stepping.value = undefined;
    if (worker && checked.program) await this.install(worker, checked.program, source);

    store.recordRun(source, checked.status === 'passed');
    const count = ++this.finishedRuns;
    batch(() => {
      this.result.value = { ...checked, source, count, report: checked.verdict?.report };
      this.running.value = false;
    });
    this.markLine(checked.problem?.line ?? this.playProblem.value?.line, source);
    // After the verdict is painted: starting a worker takes a moment of the page's time.
    requestAnimationFrame(() => setTimeout(() => this.sandbox.warmUp(this.starter)));
    // Fetched now, in case the network has gone by the time it is needed.
    setTimeout(() => loadExplainer().catch(() => undefined), EXPLAINER_DELAY_MS);
    return checked;
  }

  private async install(worker: Connection, program: Program, source: string): Promise<void> {
    const answer = await worker.ask('load', [program]).catch(() => undefined);
    // The verdict explains code that cannot even load; the game keeps the rule it has.
    if (!answer || answer.failure) return;
    this.playing = source;
    batch(() => {
      this.playProblem.value = undefined;
      this.printedInPlay.value = NOTHING_PRINTED;
      this.loaded.value = 'yours';
      this.mine.value = true;
    });
    await this.driver.handOver(true, worker);
  }

  private markLine(line: number | undefined, source: string): void {
    this.editor.markLine('error', source === this.editor.getCode() ? line : undefined);
  }

  private async orGiveNotice<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      this.running.value = false;
      if (isStuck(error)) this.explainInPlay({ kind: 'stuck' });
      else this.unreachable.value = true;
      return undefined;
    }
  }

  private watch({ printed, failure }: Frame): void {
    if (failure) this.explainInPlay(failure.fault);
    this.printedInPlay.value = withNewest(this.printedInPlay.value, printed);
  }

  private explainInPlay(fault: Fault): void {
    const source = this.playing;
    void this.orGiveNotice(async () => {
      const problem = (await loadExplainer()).explainFault(fault, source, this.data.task);
      this.playProblem.value = problem;
      if (!this.result.value?.problem) this.markLine(problem.line, source);
    });
  }

  /** The watchdog ended the game's worker. The finished rule carries on in a new one. */
  private recover(): void {
    if (this.loaded.value === 'nothing') {
      this.unreachable.value = true;
      return;
    }
    this.explainInPlay({ kind: 'stuck' });
    this.loaded.value = 'nothing';
    this.mine.value = false;
    void this.driver.handOver(false, this.sandbox.fresh());
  }

  chooseRule(mine: boolean): Promise<void> {
    this.mine.value = mine;
    this.playProblem.value = undefined;
    return this.driver.handOver(mine);
  }

  async showCheck(index: number): Promise<void> {
    await this.orGiveNotice(async () => {
      const result = this.result.value;
      const report = await this.examiner?.ask('report', index);
      const { problemIn } = await loadCompiler();
      if (!result || !report) return;
      const failed = result.verdict?.checks[index]?.mark === 'failed';
      const problem = failed ? await problemIn(report, result.source, this.data.task) : undefined;
      if (result.count !== this.result.value?.count) return;
      this.result.value = { ...result, report, problem };
      this.markLine(problem?.line, result.source);
    });
  }

  /** Steps through the check on show, running the editor's code first if it has changed. */
  async stepThroughCheck(): Promise<void> {
    if (this.result.value?.source !== this.editor.getCode()) await this.run();
    const { report, source } = this.result.value ?? {};
    if (!report || source === undefined) return;
    await this.stepThrough(this.examiner, source, { check: report.traceable ? report.index : 0 });
  }

  async stepThroughFailure(): Promise<void> {
    const target = this.driver.failure.value?.target;
    if (target) await this.stepThrough(this.driver.session.worker, this.playing, target);
  }

  private async stepThrough(
    worker: Connection | undefined,
    source: string,
    target: TraceTarget,
  ): Promise<void> {
    await this.orGiveNotice(async () => {
      const { compileTraced } = await import('#runner/compiler/trace/compile-traced.ts');
      const compiled = compileTraced(source, this.data.task);
      if (!compiled.ok || !worker) return;
      const { trace } = await worker.ask('trace', { program: compiled.program, target });
      this.stepping.value = trace && { trace, source };
    });
  }

  /** Puts the starter back, or undoes having done so. */
  toggleReset(): void {
    const [code, before] = [this.editor.getCode(), this.beforeReset.value];
    if (before === undefined && code === this.data.starter) return;
    if (before === undefined) this.store.keepSpare(code);
    this.editor.replace(before ?? this.data.starter);
    this.beforeReset.value = before === undefined ? code : undefined;
  }
}
