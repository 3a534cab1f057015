import type { Note } from '#games/engine/sound.ts';
import type { Drawing } from '#kit/drawing.ts';
import { KIT_LIMITS } from '#kit/limits.ts';
import type { Service } from '../../protocol/messages.ts';
import { REPLAY_LIMIT_MS, TRAIL_FRAMES } from '../../protocol/round.ts';
import type { LoggedInput, RoundInput, RoundReply, RoundRequest } from '../../protocol/round.ts';
import { heartbeat } from '../heartbeat.ts';
import { Meter } from '../meter.ts';
import { Recorder } from '../trace/recorder.ts';
import { Copy } from './copy.ts';
import { trailOf } from './trail.ts';
import { describeVariables } from './variables.ts';

/** A slow program shows a frame this often, and runs late. */
const SHOW_AFTER_MS = 100;
/** Recorded code is slower, and someone who asks to step can wait. */
const TRACE_LIMIT_MS = 5 * REPLAY_LIMIT_MS;
const FRAMES_BETWEEN_TRAIL_MARKS = 6;

/** Gives a way to play the copy's next frame, with that frame's inputs. */
function playerOf(copy: Copy, log: LoggedInput[]): () => void {
  let next = 0;
  return () => {
    const inputs: RoundInput[] = [];
    while (log[next]?.at <= copy.at + 1) inputs.push(log[next++].input);
    copy.playFrame(inputs);
    heartbeat();
  };
}

/** Plays up to frame `last`, or a fault. False if the time ran out first. */
function catchUp(copy: Copy, play: () => void, last: number, limitMs: number): boolean {
  const deadline = Date.now() + limitMs;
  while (copy.at < last && !copy.fault) {
    if (Date.now() > deadline) return false;
    copy.printer.take();
    copy.world.saves.hasChanged = false;
    play();
  }
  return true;
}

function show(copy: Copy, { to, inputs, heardFrom }: RoundRequest): RoundReply {
  const { printer, world } = copy;
  const play = playerOf(copy, inputs);
  if (!catchUp(copy, play, Math.min(to, heardFrom - 1), REPLAY_LIMIT_MS)) {
    return { kind: 'too-slow', reached: copy.at };
  }
  // What a frame printed just before its fault is worth seeing, heard or not.
  if (!copy.fault) printer.take();
  world.saves.hasChanged = false;
  const sounds: Note[] = [];
  const deadline = Date.now() + SHOW_AFTER_MS;
  while (copy.at < to && !copy.fault) {
    play();
    sounds.push(...copy.notes);
    if (Date.now() > deadline) break;
  }
  return {
    kind: 'played',
    at: copy.at,
    drawing: world.pad.toDrawing(),
    variables: describeVariables(copy.topLevel),
    sounds: sounds.slice(-KIT_LIMITS.notes),
    printed: printer.take(),
    keys: [...world.controls.asked],
    saved: world.saves.hasChanged ? world.saves.all : undefined,
    isStill: copy.isStill,
    fault: copy.fault,
  };
}

function trail(copy: Copy, { to, inputs }: RoundRequest): RoundReply {
  const play = playerOf(copy, inputs);
  const frames: Drawing[] = [];
  const deadline = Date.now() + REPLAY_LIMIT_MS;
  for (let at = to; at <= to + TRAIL_FRAMES; at += FRAMES_BETWEEN_TRAIL_MARKS) {
    if (!catchUp(copy, play, at, deadline - Date.now()) || copy.fault) break;
    frames.push(copy.world.pad.toDrawing());
  }
  const [shown, ...later] = frames;
  if (!shown) return { kind: 'too-slow', reached: Math.max(0, copy.at) };
  return { kind: 'trail', drawing: trailOf(shown, later) };
}

function trace(copy: Copy, recorder: Recorder, { to, inputs }: RoundRequest): RoundReply {
  const play = playerOf(copy, inputs);
  if (!catchUp(copy, play, to - 1, TRACE_LIMIT_MS)) return { kind: 'too-slow', reached: copy.at };
  recorder.start();
  if (!copy.fault) play();
  return { kind: 'trace', trace: recorder.stop(copy.fault?.line) };
}

/** What the worker for whole programs answers. It keeps one copy going between requests. */
export function createRoundService(): Pick<Service, 'round' | 'warmUp'> {
  let live: Copy | undefined;

  function round(request: RoundRequest): RoundReply {
    const { start, aside } = request;
    if (!start) return live ? show(live, request) : { kind: 'no-copy' };
    if (aside === 'trace') {
      const recorder = new Recorder();
      return trace(new Copy(start.program, start.round, recorder), recorder, request);
    }
    const copy = new Copy(start.program, start.round, new Meter());
    return aside ? trail(copy, request) : show((live = copy), request);
  }

  return {
    round,
    warmUp(program) {
      const copy = new Copy(program, { seed: 1, startedAt: 0, saved: {} }, new Meter());
      show(copy, { to: 1, inputs: [], heardFrom: 0 });
      return {};
    },
  };
}
