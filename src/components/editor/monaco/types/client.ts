import type { TypeService } from './service.ts';
import TypeWorker from './worker.ts?worker';

export interface Question {
  id: number;
  topic: keyof TypeService;
  code: string;
  offset: number;
  declarations: string;
}

export interface TypeClient {
  /** Gives undefined when TypeScript has no answer, or trips over the code. */
  ask<Topic extends keyof TypeService>(
    topic: Topic,
    code: string,
    offset: number,
  ): Promise<ReturnType<TypeService[Topic]> | undefined>;
}

/** Starts TypeScript in a worker, and resolves once it answers. */
export function startTypeService(
  declarations: () => string,
  signal: AbortSignal,
): Promise<TypeClient> {
  signal.throwIfAborted();
  const worker = new TypeWorker();
  signal.addEventListener('abort', () => worker.terminate());
  const waiting = new Map<number, (answer: never) => void>();
  let asked = 0;

  worker.onmessage = ({ data }: MessageEvent<{ id: number; answer: never }>) => {
    waiting.get(data.id)?.(data.answer);
    waiting.delete(data.id);
  };
  const client: TypeClient = {
    ask: (topic, code, offset) =>
      new Promise((resolve) => {
        const question: Question = {
          id: asked++,
          topic,
          code,
          offset,
          declarations: declarations(),
        };
        waiting.set(question.id, resolve);
        worker.postMessage(question);
      }),
  };

  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(new Error(`TypeScript did not start: ${event.message}`));
    };
    void client.ask('errors', '', 0).then(() => resolve(client));
  });
}
