import type { Method, Service } from '../protocol/messages.ts';
import { messageOf } from './attempt.ts';
import { freezeBuiltIns, seal } from './freeze-built-ins.ts';
import { onHeartbeat } from './heartbeat.ts';
import { TIMERS } from './load.ts';

// The frame's policy already blocks the network. Without these, no code outlives its call either.
const REMOVED = [
  ...['postMessage', 'close', 'Worker', 'BroadcastChannel', 'MessageChannel', 'importScripts'],
  ...[...TIMERS, 'scheduler'],
  ...['fetch', 'XMLHttpRequest', 'WebSocket', 'WebSocketStream', 'EventSource', 'WebTransport'],
  ...['indexedDB', 'caches'],
];

interface Options {
  /** What the reader's code is handed, and must not change. */
  given?: unknown;
  /** More globals to take away. */
  removed?: string[];
  /** Changes each reply just before it is sent. */
  pack?(output: unknown): unknown;
}

function removeGlobals(names: string[]): void {
  for (let scope: object | null = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of names) Reflect.deleteProperty(scope, name);
  }
}

/** A worker's whole life: take a private port from the frame, then answer the page over it. */
export function listen(service: Partial<Service>, { given, removed = [], pack }: Options): void {
  self.onmessage = ({ ports: [port] }) => {
    self.onmessage = null;
    const send = port.postMessage.bind(port);
    removeGlobals([...REMOVED, ...removed]);
    freezeBuiltIns(given);
    onHeartbeat(() => send('alive'));
    port.onmessage = ({ data }: MessageEvent<{ method: Method; input: never }>) => {
      try {
        const output = { ...service, seal }[data.method]?.(data.input);
        send({ output: pack ? pack(output) : output });
      } catch (error) {
        send({ error: messageOf(error) });
      }
    };
    send('ready');
  };
}
