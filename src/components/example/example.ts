import { signal } from '@preact/signals';
import { loadAsset } from '#browser/assets.ts';
import { withHelpers, type ExampleCode } from '#common/example-code.ts';
import { PROGRAM_WORKER } from '#common/site-files.ts';
import { ProgramGame } from '#components/program/program-game.ts';
import { loadCompiler } from '#runner/host/load-compiler.ts';
import { loadExplainer } from '#runner/host/load-explainer.ts';
import { createSandbox } from '#runner/host/sandbox.ts';
import type { Problem } from '#runner/protocol/fault.ts';

/** A listing at work: a whole program on a stage of its own. Nothing about it is stored. */
export class Example {
  readonly source: ExampleCode;
  readonly game: ProgramGame;
  readonly problem = signal<Problem | undefined>(undefined);
  readonly runs = signal(0);
  /** How many lines the reader can see. The helpers come after them. */
  private lines = 0;

  constructor(source: ExampleCode) {
    this.source = source;
    this.game = new ProgramGame({
      sandbox: createSandbox(() => loadAsset(PROGRAM_WORKER)),
      saved: () => ({}),
      onSave() {},
    });
    this.game.stop.subscribe(() => void this.orGiveNotice(() => this.explainStop()));
  }

  run(code: string): Promise<void> {
    return this.orGiveNotice(async () => {
      const { compileProgramOrExplain } = await loadCompiler();
      const whole = withHelpers(code, this.source.helpers);
      // Alone first, so that a missing bracket is not looked for among the helpers.
      const alone = await compileProgramOrExplain(code);
      const compiled = alone.ok ? await compileProgramOrExplain(whole) : alone;
      this.lines = code.split('\n').length;
      this.problem.value = undefined;
      if (compiled.ok) {
        await this.game.run(compiled, 'never');
      } else {
        await this.game.clear();
        this.show(compiled.problem);
      }
      this.runs.value++;
    });
  }

  private async explainStop(): Promise<void> {
    const [stop, code] = [this.game.stop.peek(), this.game.code.peek()];
    if (!stop || !code) return;
    const { explainProgramFault } = await loadExplainer();
    if (this.game.code.peek() === code) this.show(explainProgramFault(stop.fault, code.source));
  }

  private show(problem: Problem): void {
    const isInSight = (problem.line ?? 0) <= this.lines;
    this.problem.value = isInSight ? problem : { ...problem, line: undefined };
  }

  private async orGiveNotice(work: () => Promise<void>): Promise<void> {
    await work().catch(() => (this.game.unreachable.value = true));
  }
}
