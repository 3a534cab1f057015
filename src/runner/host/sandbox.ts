import type { Connection } from '../protocol/messages.ts';
import type { Program } from '../protocol/program.ts';
import { connect } from './connection.ts';

// The sandbox attribute keeps the page and its storage out of reach; this policy shuts the network.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

// Workers are classic scripts made inside the frame, so they inherit both restrictions.
const LAUNCHER = `
const workers = new Map();
let url;
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  if (data.script) url = URL.createObjectURL(new Blob([data.script], { type: 'text/javascript' }));
  if (data.start) {
    workers.set(data.start, new Worker(url));
    workers.get(data.start).postMessage(null, ports);
  }
  if (data.stop) {
    workers.get(data.stop)?.terminate();
    workers.delete(data.stop);
  }
};`;

export interface Sandbox {
  /** A worker that has run no reader's code. */
  fresh(): Connection;
  /** Starts the next worker now, so that `fresh` has one ready. Running a starter there makes the next Run quicker. */
  warmUp(starter?: Program): void;
  dispose(): void;
}

/** Somewhere to run one worker bundle. The frame starts while the script is still on its way. */
export function createSandbox(script: Promise<string>): Sandbox {
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.title = 'sandbox';
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${LAUNCHER}<${'/'}script>`;
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
  // Outside <body>, which the offline edition replaces from page to page.
  document.documentElement.append(frame);

  const post = (message: object, ports: MessagePort[] = []): void =>
    frame.contentWindow?.postMessage(message, '*', ports);
  const ready = Promise.all([script, loaded]).then(([text]) => post({ script: text }));
  const open = new Set<Connection>();
  let launched = 0;
  let spare: Connection | undefined;

  function launch(): Connection {
    const id = ++launched;
    const { port1, port2 } = new MessageChannel();
    const connection = connect(port1, () => {
      open.delete(connection);
      ready.then(() => post({ stop: id })).catch(() => undefined);
    });
    open.add(connection);
    ready.then(() => post({ start: id }, [port2])).catch(() => connection.close());
    return connection;
  }

  return {
    fresh() {
      const connection = spare ?? launch();
      spare = undefined;
      return connection;
    },
    warmUp(starter) {
      if (spare || !frame.isConnected) return;
      spare = launch();
      if (starter) spare.ask('warmUp', starter).catch(() => undefined);
    },
    dispose() {
      for (const connection of open) connection.close();
      frame.remove();
    },
  };
}
