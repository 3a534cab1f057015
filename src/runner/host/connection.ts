import * as v from 'valibot';
import { isRecord } from '#common/values.ts';
import {
  WorkerLost,
  type Connection,
  type Input,
  type Method,
  type Output,
} from '../protocol/messages.ts';
import { shapeUnpacker } from '../protocol/repeated-shapes.ts';
import { REPLIES } from '../protocol/reply-schemas.ts';

// The watchdog counts its own beats instead of reading a clock, so a sleeping laptop is not "stuck".
export const BEAT_MS = 500;
const SILENT_BEATS = 12;
const STARTING_BEATS = 40;
const TOTAL_BEATS = 120;

/** The worker went down with its frame, which any worker there may have caused. */
export class WorkerDied extends WorkerLost {}

/** The line to one particular worker. */
export interface Line extends Connection {
  isOpen(): boolean;
  /** Its frame has died. */
  giveUp(): void;
}

interface Question {
  answer(output: unknown): void;
  reject(error: WorkerLost): void;
}

/** Talks to one worker, which answers in order, and ends it if it stops making sense or progress. */
export function connect(port: MessagePort, terminate: () => void, onSilence?: () => void): Line {
  const waiting: Question[] = [];
  const unpackShapes = shapeUnpacker();
  let lost: WorkerLost | undefined;
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let started = false;
  let silent = 0;
  let total = 0;

  function watch(): void {
    clearInterval(watchdog);
    silent = total = 0;
    if (waiting.length === 0) return;
    watchdog = setInterval(() => {
      const patience = started ? SILENT_BEATS : STARTING_BEATS;
      if (++silent > patience || ++total > TOTAL_BEATS)
        end(new WorkerLost('The worker stopped answering.', started, { kind: 'stuck' }));
      else onSilence?.();
    }, BEAT_MS);
  }

  function end(error: WorkerLost): void {
    if (lost) return;
    lost = error;
    port.close();
    terminate();
    for (const question of waiting.splice(0)) question.reject(error);
    watch();
  }

  port.onmessage = ({ data }: MessageEvent<unknown>) => {
    started = true;
    silent = 0;
    if (data === 'ready' || data === 'alive') return;
    try {
      if (!isRecord(data) || !('output' in data)) throw new Error(JSON.stringify(data));
      unpackShapes(data.output);
      waiting[0].answer(data.output);
      waiting.shift();
      watch();
    } catch (error) {
      end(new WorkerLost(`The worker sent a bad reply: ${String(error).slice(0, 300)}`, true));
    }
  };

  function ask<Name extends Method>(method: Name, input: Input<Name>): Promise<Output<Name>> {
    if (lost) return Promise.reject(lost);
    return new Promise((resolve, reject) => {
      waiting.push({ answer: (output) => resolve(v.parse(REPLIES[method], output)), reject });
      if (waiting.length === 1) watch();
      port.postMessage({ method, input });
    });
  }

  return {
    ask,
    giveUp: () => end(new WorkerDied('The worker died.', started)),
    isOpen: () => !lost,
    close: () => end(new WorkerLost('The worker was closed.', false)),
  };
}
