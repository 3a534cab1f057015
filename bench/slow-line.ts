import { once } from 'node:events';
import { createServer, get, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const PACKET_BYTES = 4096;

export async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://localhost:${(server.address() as AddressInfo).port}`;
}

/**
 * A 1.6 Mbit/s, 150 ms line to a local server, shared by all requests. The browser's own throttle
 * would miss what workers fetch. `sent` counts the gzipped bytes that have arrived.
 */
export async function slowLine(origin: string): Promise<{ origin: string; sent(): number }> {
  let freeAt = 0;
  let sent = 0;
  const server = createServer(async (request, response) => {
    const headers = { ...request.headers, 'accept-encoding': 'gzip' };
    const asked = get(origin.replace('localhost', '127.0.0.1') + request.url, { headers });
    const [[answer]] = await Promise.all([
      once(asked, 'response') as Promise<IncomingMessage[]>,
      sleep(ROUND_TRIP_MS),
    ]);
    response.writeHead(answer.statusCode ?? 500, answer.headers);
    const body = Buffer.concat(await answer.toArray());
    for (let at = 0; at < body.length && !response.destroyed; at += PACKET_BYTES) {
      const packet = body.subarray(at, at + PACKET_BYTES);
      freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_PER_MS;
      await sleep(Math.max(0, freeAt - performance.now()));
      sent += packet.length;
      response.write(packet);
    }
    response.end();
  });
  return { origin: await listen(server), sent: () => sent };
}
