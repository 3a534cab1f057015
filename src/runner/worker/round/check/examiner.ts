import type { Panel } from '#authoring/exercise.ts';
import type { Check, Seen } from '#authoring/program.ts';
import { asCode } from '#common/values.ts';
import type { Words } from '#common/words.ts';
import type { Report, Service, Verdict } from '../../../protocol/messages.ts';
import { NOTHING_PRINTED } from '../../../protocol/printed.ts';
import type { Program } from '../../../protocol/program.ts';
import type { ProgramFault } from '../../../protocol/round.ts';
import { Ended, Trial } from './trial.ts';

const GIVEN: Words = { en: 'Starting with', zh: '开始时' };
const GOAL: Words = { en: 'The goal', zh: '目标效果' };
const YOURS: Words = { en: 'Yours', zh: '你的结果' };
const LONGEST_GIVEN = 70;

interface Finding {
  seen?: Seen;
  fault?: ProgramFault;
  /** The copy started last. */
  trial?: Trial;
}

const hasPassed = (finding?: Finding): boolean => !!finding && !finding.seen && !finding.fault;

function tryCheck(check: Pick<Check, 'play'>, program: Program): Finding {
  let trial: Trial | undefined;
  try {
    const seen = check.play((how = {}) => (trial = new Trial(program, how)).begin());
    return { seen, trial };
  } catch (error) {
    if (error instanceof Ended) return { ...error.by, trial };
    throw error;
  }
}

/** The values that the check put in place of the program's own. */
function givenPanels({ set, copy }: Trial): Panel[] {
  const lines = Object.entries(set)
    .filter(([name, value]) => value !== copy.declared.get(name))
    .map(([name, value]) => `${name} = ${asCode(value)}`);
  const text = lines.filter((line) => line.length <= LONGEST_GIVEN).join('\n');
  return text ? [{ label: GIVEN, text }] : [];
}

function stagePanel(label: Words, trial: Trial): Panel {
  const [count, words] = [trial.shapes().length, trial.texts().join('; ').slice(0, 200)];
  const text = {
    en: `Shapes on the stage: ${count}. ${words}`,
    zh: `舞台上有 ${count} 个图形。${words}`,
  };
  return { label, picture: trial.picture(), text };
}

/** Runs every check on one program, and keeps the findings for later questions. */
class Examiner {
  private readonly checks: Check[];
  private readonly program: Program;
  /** Checks after one that ran too long are not tried. */
  private readonly findings: Finding[] = [];

  constructor(checks: Check[], program: Program) {
    this.checks = checks;
    this.program = program;
    // Checks may set the program's variables, and so never meet a fault in its own values.
    const asWritten = tryCheck({ play: (start) => void start() }, program);
    for (const check of checks) {
      const finding = asWritten.fault ? asWritten : tryCheck(check, program);
      this.findings.push(finding);
      if (finding.fault?.kind.startsWith('endless') || finding.seen?.id === 'too-slow') break;
    }
  }

  private panels(index: number): Panel[] {
    const { trial } = this.findings[index];
    const { name, goal } = this.program;
    if (!trial) return [];
    const isWanted = goal && !hasPassed(this.findings[index]);
    const model = isWanted ? tryCheck(this.checks[index], { name, code: goal }).trial : undefined;
    return [
      ...givenPanels(trial),
      ...(model ? [stagePanel(GOAL, model)] : []),
      stagePanel(YOURS, trial),
    ];
  }

  report(index: number): Report {
    const { seen, fault } = this.findings[index];
    return {
      index,
      message: seen && { en: seen.en, zh: seen.zh },
      mistake: seen?.id,
      fault,
      clues: [],
      panels: this.panels(index),
      // The stage prints the same lines.
      printed: NOTHING_PRINTED,
      traceable: false,
    };
  }

  verdict(): Verdict {
    const { findings } = this;
    const checks = this.checks.map(({ about }, index): Verdict['checks'][number] => {
      if (!findings[index]) return { about, mark: 'skipped' };
      return { about, mark: hasPassed(findings[index]) ? 'passed' : 'failed' };
    });
    // A crash comes first, as it has a line.
    const telling = findings.find(({ fault }) => fault) ?? findings.find(({ seen }) => seen);
    const report = this.report(telling ? findings.indexOf(telling) : 0);
    return { passed: !telling, checks, report };
  }
}

/** Checks a lesson's programs. A program is named for its exercise's slug. */
export function checking(bySlug: Record<string, Check[]>): Pick<Service, 'check' | 'report'> {
  let examiner: Examiner | undefined;
  return {
    check(program) {
      examiner = new Examiner(bySlug[program.name], program);
      return examiner.verdict();
    },
    report(index) {
      if (!examiner) throw new Error('Nothing has been checked.');
      return examiner.report(index);
    },
  };
}
