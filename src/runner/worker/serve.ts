import type { Method, Output } from '../protocol/messages.ts';
import { shapePacker } from '../protocol/repeated-shapes.ts';
import { messageOf } from './attempt.ts';
import type { WorkerContents } from './contents.ts';
import { freezeBuiltIns } from './freeze-built-ins.ts';
import { onHeartbeat } from './heartbeat.ts';
import { TIMERS } from './load.ts';
import { createService } from './service.ts';

// The frame's policy already blocks the network. Without these, no code outlives its call either.
const REMOVED = [
  ...['postMessage', 'close', 'Worker', 'BroadcastChannel', 'MessageChannel', 'importScripts'],
  ...[...TIMERS, 'scheduler'],
  ...['fetch', 'XMLHttpRequest', 'WebSocket', 'WebSocketStream', 'EventSource', 'WebTransport'],
  ...['indexedDB', 'caches'],
];

function removeGlobals(): void {
  for (let scope: object | null = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of REMOVED) Reflect.deleteProperty(scope, name);
  }
}

/** A worker's whole life: take a private port from the frame, then answer the page over it. */
export function serve(contents: WorkerContents): void {
  const service = createService(contents);
  const pack = shapePacker();
  const packed = (output: Output<Method>): object =>
    'scene' in output && output.scene
      ? { ...output, scene: { ...output.scene, shapes: pack(output.scene.shapes) } }
      : output;
  self.onmessage = ({ ports: [port] }) => {
    self.onmessage = null;
    const send = port.postMessage.bind(port);
    removeGlobals();
    freezeBuiltIns(contents.slots);
    onHeartbeat(() => send('alive'));
    port.onmessage = ({ data }: MessageEvent<{ method: Method; input: never }>) => {
      try {
        send({ output: packed(service[data.method](data.input)) });
      } catch (error) {
        send({ error: messageOf(error) });
      }
    };
    send('ready');
  };
}
