import { BEAT_MS, connect, type Line } from './connection.ts';

// The sandbox attribute keeps the page and its storage out of reach; this policy shuts the network.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

// Workers are classic scripts made inside the frame, so they inherit both restrictions.
const LAUNCHER = `
const workers = new Map();
let url;
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  if (data.ping) ports[0].postMessage(null);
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

// The frame's own thread runs no reader's code, so it answers at once if it is there at all.
const PING_BEATS = 5;
const LOADING_BEATS = 20;

export interface SandboxFrame {
  isOpen(): boolean;
  launch(): Line;
  /** Settles when the frame has answered, or has been given up for dead. */
  ping(): Promise<void>;
  close(): void;
}

/**
 * The frame in which workers run. A worker that runs out of memory takes it down, with all the
 * others in it, and the browser tells no one. So a silent worker's frame is asked if it is there.
 */
export function openFrame(script: Promise<string>): SandboxFrame {
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.title = 'sandbox';
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${LAUNCHER}<${'/'}script>`;
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
  // Outside <body>, which the offline edition replaces from page to page.
  document.documentElement.append(frame);

  const lines = new Set<Line>();
  let launched = 0;
  let patience = LOADING_BEATS;
  let pinging: Promise<void> | undefined;

  const post = (message: object, ports: MessagePort[] = []): void =>
    frame.contentWindow?.postMessage(message, '*', ports);
  const ready = Promise.all([script, loaded]).then(([text]) => post({ script: text }), close);

  function close(): void {
    for (const line of lines) line.close();
    frame.remove();
  }

  function ping(): Promise<void> {
    return (pinging ??= new Promise<void>((resolve) => {
      const { port1, port2 } = new MessageChannel();
      let beats = 0;
      const timer = setInterval(() => {
        if (frame.isConnected && ++beats < patience) return;
        for (const line of lines) line.giveUp();
        frame.remove();
        settle();
      }, BEAT_MS);
      function settle(): void {
        clearInterval(timer);
        port1.close();
        pinging = undefined;
        resolve();
      }
      port1.onmessage = settle;
      void loaded.then(() => {
        beats = 0;
        patience = PING_BEATS;
        post({ ping: true }, [port2]);
      });
    }));
  }

  function launch(): Line {
    const id = ++launched;
    const { port1, port2 } = new MessageChannel();
    const terminate = (): void => {
      lines.delete(line);
      void ready.then(() => post({ stop: id }));
    };
    const line = connect(port1, terminate, () => void ping());
    lines.add(line);
    void ready.then(() => post({ start: id }, [port2]));
    return line;
  }

  return { isOpen: () => frame.isConnected, launch, ping, close };
}
