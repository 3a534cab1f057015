import { batch, effect } from '@preact/signals';
import { LiveGameDisplay, type CompiledCode } from '#components/game/live-game.ts';
import type { ExerciseData } from '#components/lesson/lesson-data.ts';
import { ProgramGame } from '#components/program/program-game.ts';
import type { CompiledProgram } from '#runner/compiler/program/compile-program.ts';
import { loadCompiler } from '#runner/host/load-compiler.ts';
import { loadExplainer } from '#runner/host/load-explainer.ts';
import type { Sandbox } from '#runner/host/sandbox.ts';
import type { Connection } from '#runner/protocol/messages.ts';
import { NOTHING_PRINTED } from '#runner/protocol/printed.ts';
import type { Saved } from '#runner/protocol/round.ts';
import type { LabGame } from '../lab-game.ts';

async function compiled(source: string): Promise<CompiledProgram> {
  const result = await (await loadCompiler()).compileProgramOrExplain(source);
  if (!result.ok) throw new Error(result.problem.what.en);
  return result;
}

/** The studio's stage, in a lesson. It plays the model answer until the reader's program is run. */
export class StageGame extends LiveGameDisplay implements LabGame {
  readonly stage: ProgramGame;
  readonly driver: ProgramGame['driver'];
  goal: string | undefined;
  private readonly solution: string;
  /** What each of the two programs has saved. In a lesson it lasts until the page closes. */
  private readonly saves: [goal: Saved, mine: Saved] = [{}, {}];
  private readonly stops: (() => void)[];

  constructor({ solution, game }: ExerciseData, sandbox: Sandbox) {
    super();
    const saved = (): Saved => this.saves[Number(this.mine.value)];
    this.solution = solution;
    this.stage = new ProgramGame({
      sandbox,
      saved: () => ({ ...saved() }),
      onSave: (changed) => Object.assign(saved(), changed),
    });
    const { driver, printed, unreachable, stop } = this.stage;
    this.driver = driver;
    if (game) {
      driver.session.seed = game.seed;
      driver.status.value = game.status;
    }
    driver.mode.value = 'loading';
    this.stops = [
      effect(() => void (this.mine.value && (this.printed.value = printed.value))),
      unreachable.subscribe((is) => (this.unreachable.value = is)),
      stop.subscribe(() => void this.explain().catch(() => (this.unreachable.value = true))),
    ];
  }

  async start(): Promise<void> {
    const model = await compiled(this.solution);
    this.goal = model.program.code;
    // A quick reader's own program may be there already.
    if (!this.mine.value) await this.stage.open(model);
  }

  loadOn(worker: Connection, code: CompiledCode[]): () => Promise<void> {
    return () => this.runOn(worker, code);
  }

  private async runOn(worker: Connection, code: CompiledCode[]): Promise<void> {
    const program = await compiled(code[0].source);
    const wasMine = this.mine.value;
    batch(() => {
      this.loaded.value = code;
      this.mine.value = true;
    });
    await this.stage.run(program, wasMine ? 'if-rewound' : 'never', worker);
  }

  async choose(mine: boolean): Promise<void> {
    const program = await compiled(mine ? this.loaded.value[0].source : this.solution);
    this.mine.value = mine;
    await this.stage.run(program, 'never');
  }

  async dropOtherThan(source: string): Promise<void> {
    const [held] = this.loaded.value;
    if (!held || held.source === source) return;
    const model = await compiled(this.solution);
    batch(() => {
      this.loaded.value = [];
      this.mine.value = false;
    });
    await this.stage.open(model);
    this.printed.value = NOTHING_PRINTED;
  }

  dropTroubleOtherThan(source: string): void {
    if (this.trouble.value?.code?.source !== source) this.trouble.value = undefined;
  }

  private async explain(): Promise<void> {
    const [stop, [code]] = [this.stage.stop.value, this.loaded.value];
    this.trouble.value = undefined;
    if (!stop || !code) return;
    const { explainProgramFault } = await loadExplainer();
    if (this.stage.stop.value?.fault !== stop.fault) return;
    this.trouble.value = { problem: explainProgramFault(stop.fault, code.source), code };
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.stage.dispose();
  }
}
