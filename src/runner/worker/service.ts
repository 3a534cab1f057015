import { seededRandom } from '#games/engine/random.ts';
import type { PlayRequest, Service } from '../protocol/messages.ts';
import type { Program } from '../protocol/program.ts';
import type { Trace } from '../protocol/trace.ts';
import { seededArgs } from './attempt.ts';
import { Examiner } from './check/examiner.ts';
import { sift } from './check/sift.ts';
import type { WorkerContents } from './contents.ts';
import { load } from './load.ts';
import { RulePlayer } from './player.ts';
import { loadTraced } from './trace/record.ts';

/** Plays the failed turn again, and records the very call that went wrong. */
function traceInPlay(
  contents: WorkerContents,
  program: Program,
  others: Program[],
  play: PlayRequest,
  call: number,
): Trace | undefined {
  const player = new RulePlayer(contents);
  let found: Trace | undefined;
  for (const other of others) player.swap(other, load);
  player.swap(program, (traced, surroundings) => {
    const loaded = loadTraced(traced, surroundings);
    return {
      fault: loaded.fault,
      call(args) {
        if (found || player.callsTo(program.name) !== call) return loaded.call(args);
        const { outcome, trace } = loaded.trace(args);
        found = trace;
        return outcome;
      },
    };
  });
  player.play(play);
  return found;
}

export function createService(contents: WorkerContents): Omit<Service, 'round' | 'seal'> {
  const player = new RulePlayer(contents);
  let examiner: Examiner | undefined;
  let inPlay: Program[] = [];

  return {
    load(programs) {
      inPlay = [...inPlay, ...programs];
      return { failure: programs.map((program) => player.swap(program, load)).find(Boolean) };
    },
    warmUp(starter) {
      if (!contents.checks) return {};
      // Properties are left out: they are slow, and a Run would have to wait for them to end.
      const exercise = { ...contents.checks.exercise, properties: [] };
      new Examiner(
        { ...contents.checks, exercise },
        starter,
        contents.slots[starter.name].given,
      ).verdict();
      if (!contents.scenario) return {};
      new RulePlayer(contents).swap(starter, load);
      return { scene: player.play({ from: { seed: 1 }, events: [], mine: false }).scene };
    },
    check(program) {
      if (!contents.checks) throw new Error('A finished game has no checks.');
      examiner = new Examiner(contents.checks, program, contents.slots[program.name].given);
      return examiner.verdict();
    },
    report(index) {
      if (!examiner) throw new Error('Nothing has been checked.');
      return examiner.report(index);
    },
    sift({ name, codes }) {
      const { checks, slots } = contents;
      if (!checks) throw new Error('A finished game has no checks.');
      const surroundings = { given: slots[name].given, random: seededRandom(1), log() {} };
      return codes.map((code) => sift(checks.exercise, load({ name, code }, surroundings)));
    },
    play: (request) => player.play(request),
    trace({ program, target }) {
      if ('play' in target)
        return { trace: traceInPlay(contents, program, inPlay, target.play, target.call) };
      const trial = examiner?.trialAt(target.check);
      if (!trial) return {};
      const { given } = contents.slots[program.name];
      const loaded = loadTraced(program, { given, random: seededRandom(-trial.seed), log() {} });
      return { trace: loaded.trace(seededArgs(trial.args, trial.seed)).trace };
    },
  };
}
