import { batch } from '@preact/signals';
import { loadAsset } from '#browser/assets.ts';
import { PROGRAM_WORKER } from '#common/site-files.ts';
import type { Editor } from '#components/editor/editor.ts';
import { ProgramGame } from '#components/program/program-game.ts';
import type { CompiledProgram } from '#runner/compiler/program/compile-program.ts';
import { loadCompiler } from '#runner/host/load-compiler.ts';
import { loadExplainer } from '#runner/host/load-explainer.ts';
import { createSandbox } from '#runner/host/sandbox.ts';
import { Shelf } from './shelf.ts';
import type { StudioData } from './studio-data.ts';
import { StudioDisplay, type Outcome } from './studio-display.ts';

const DOUBT_DELAY_MS = 1000;

/** Takes a whole program from the editor to the stage, and says what came of it. */
export class Studio extends StudioDisplay {
  readonly editor: Editor;
  readonly shelf: Shelf;
  readonly game: ProgramGame;
  /** The game on the stage. It lags behind the shelf's while that one is swapped. */
  stagedId = '';
  private queue: Promise<unknown> = Promise.resolve();
  private isTweakWaiting = false;

  constructor(data: StudioData, editor: Editor) {
    super(data);
    this.editor = editor;
    this.shelf = new Shelf(data, {
      code: () => editor.getCode(),
      show: (code) => this.show(code),
      swap: (code) => this.swap(code),
    });
    this.game = new ProgramGame({
      sandbox: createSandbox(() => loadAsset(PROGRAM_WORKER)),
      saved: () => this.shelf.savedBy(this.stagedId),
      onSave: (changed) => this.shelf.save(this.stagedId, changed),
    });
    this.game.stop.subscribe(() => void this.inTurn(() => this.followGame()));
  }

  async start(): Promise<void> {
    // What was typed before the scripts arrived becomes a game of its own.
    const typed = this.editor.getCode();
    const hasTyped = typed !== this.data.firstGame;
    if (hasTyped) this.edited(typed);
    const opened = this.shelf.followAddress(!hasTyped);
    await this.inTurn(async () => {
      const [{ compileProgramOrExplain }] = await Promise.all([loadCompiler(), opened]);
      // The parser and a worker are both slow the first time.
      const sample = await compileProgramOrExplain(this.data.firstGame);
      if (sample.ok) this.game.warmUp(sample.program);
    });
    this.ready.value = true;
  }

  /** One job at a time, in the order asked. If something cannot be loaded, the page says so. */
  private inTurn(job: () => Promise<unknown>): Promise<unknown> {
    return (this.queue = this.queue.then(job).catch(() => {
      this.running.value = false;
      this.unreachable.value = true;
    }));
  }

  edited(code: string): void {
    this.shelf.edited(code);
    this.follow(code);
  }

  private show(code: string): void {
    this.editor.load(code);
    this.follow(code);
  }

  private follow(code: string): void {
    batch(() => {
      this.code.value = code;
      this.stepping.value = this.pickedLine.value = undefined;
    });
    this.markLine('error', undefined);
    this.markLine('step', undefined);
  }

  private swap(code: string): void {
    this.game.driver.pause();
    this.show(code);
    this.showsSharedCode.value = this.isPainting.value = false;
    if (!this.outcome.value && !this.running.value) return;
    void this.inTurn(async () => {
      this.outcome.value = undefined;
      await this.game.clear();
    });
  }

  /** A line of other code than the editor's is not marked. */
  markLine(kind: 'error' | 'step', line: number | undefined, source?: string): void {
    this.editor.markLine(kind, source === this.code.value ? line : undefined);
  }

  /** Runs wait their turn, so each press of Run gets an outcome of its own. */
  run(): Promise<unknown> {
    const [source, { work }] = [this.editor.getCode(), this.shelf];
    this.running.value = true;
    return this.inTurn(async () => {
      this.running.value = true;
      const outcome = await this.stage(source, (code) =>
        this.game.run(code, this.keepsPlace.value ? 'always' : 'if-rewound'),
      );
      batch(() => {
        this.report(outcome);
        this.running.value = this.unreachable.value = false;
        this.finishedRuns.value++;
      });
      // After the frame is painted: both take a moment of the page's time.
      requestAnimationFrame(() => setTimeout(() => this.game.warmUp()));
      work.recordRun(source, outcome.status === 'playing');
    });
  }

  /** Shows the same moment under the editor's code. Only the newest of many changes is worth it. */
  tweak(): void {
    if (this.isTweakWaiting) return;
    this.isTweakWaiting = true;
    void this.inTurn(async () => {
      this.isTweakWaiting = false;
      this.report(await this.stage(this.editor.getCode(), (code) => this.game.redrawWith(code)));
    });
  }

  private async stage(
    source: string,
    play: (code: CompiledProgram) => Promise<void>,
  ): Promise<Outcome> {
    const compiled = await (await loadCompiler()).compileProgramOrExplain(source);
    this.stepping.value = undefined;
    if (!compiled.ok) {
      this.game.driver.pause();
      return { status: 'error', source, problem: compiled.problem };
    }
    this.stagedId = this.shelf.id.value;
    await play(compiled);
    if (this.game.unreachable.value) throw new Error('The sandbox did not answer.');
    return this.outcomeOf(compiled);
  }

  private async outcomeOf({ source, hasIdleFunction }: CompiledProgram): Promise<Outcome> {
    const { fault } = this.game.stop.value ?? {};
    if (fault) {
      const { explainProgramFault } = await loadExplainer();
      return { status: 'failed', source, problem: explainProgramFault(fault, source) };
    }
    // Most Runs have nothing to explain, and do not wait for the words.
    if (!hasIdleFunction) return { status: 'playing', source };
    return { status: 'playing', source, problem: await (await loadCompiler()).doubtIn(source) };
  }

  /** The game has stopped on a fault, or has gone on from one. */
  private async followGame(): Promise<void> {
    const [code, before] = [this.game.code.value, this.outcome.value];
    if (!code || !before || (before.status === 'failed') === !!this.game.stop.value) return;
    if (before.status !== 'error' || before.source !== this.code.value)
      this.report(await this.outcomeOf(code));
  }

  private report(outcome: Outcome): void {
    const { status, problem, source } = outcome;
    this.outcome.value = outcome;
    this.markLine('error', status === 'playing' ? undefined : problem?.line, source);
    if (!problem)
      setTimeout(() => void this.addDoubt(outcome).catch(() => undefined), DOUBT_DELAY_MS);
  }

  /** This also fetches the words, in case the network has gone by the time they are needed. */
  private async addDoubt(outcome: Outcome): Promise<void> {
    const [{ doubtIn }] = await Promise.all([loadCompiler(), loadExplainer()]);
    const problem = await doubtIn(outcome.source);
    if (problem && this.outcome.value === outcome) this.outcome.value = { ...outcome, problem };
  }

  /** Opens the stepper on the frame on show, or on the one that stopped the game. */
  async stepThrough(what: 'frame' | 'failure'): Promise<void> {
    const { driver, code, stop } = this.game;
    if (what === 'frame' && code.value?.source !== this.editor.getCode()) await this.run();
    driver.pause();
    await this.inTurn(async () => {
      const { recordFrame } = await import('#components/program/record-frame.ts');
      const at = (what === 'failure' ? stop.value?.at : undefined) ?? driver.position.value;
      const canStep = what === 'failure' || this.outcome.value?.status !== 'error';
      if (canStep) this.stepping.value = await recordFrame(this.game, at);
    });
  }

  dispose(): void {
    this.shelf.work.close();
    this.game.dispose();
  }
}
