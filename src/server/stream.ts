import type { ServerResponse } from 'node:http';
import { HEARTBEAT_MS } from '#common/class-limits.ts';

/** A page that is this far behind is cut off. It connects again, and starts afresh. */
const MOST_WAITING_BYTES = 16 * 1024 * 1024;

/** An answer that stays open, and carries one piece of news a line, as JSON. */
export class Stream<News> {
  private readonly response: ServerResponse;
  private last = '';

  constructor(response: ServerResponse, onClose: () => void) {
    this.response = response;
    response.writeHead(200, {
      'Content-Type': 'application/x-ndjson',
      'Cache-Control': 'no-store',
    });
    const heartbeat = setInterval(() => this.write(''), HEARTBEAT_MS);
    response.on('close', () => {
      clearInterval(heartbeat);
      onClose();
    });
  }

  /** News that is the same as the last is left out. */
  send(news: News): void {
    const line = JSON.stringify(news);
    if (line !== this.last) this.write((this.last = line));
  }

  close(): void {
    this.response.destroy();
  }

  private write(line: string): void {
    if (this.response.writableLength > MOST_WAITING_BYTES) this.close();
    else this.response.write(`${line}\n`);
  }
}
