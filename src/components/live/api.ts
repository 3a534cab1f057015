import { hrefTo } from '#browser/address.ts';
import { HEARTBEAT_MS } from '#common/class-limits.ts';
import type { Words } from '#common/words.ts';
import { liveStrings } from '#content/strings/live.ts';
import { parseJson } from '#storage/entry.ts';

/** A PC that loses its power closes no connection, so only silence tells. */
const PATIENCE_MS = 2.5 * HEARTBEAT_MS;
/** Browsers finish a request this small even after its page has closed. */
const KEEPALIVE_CHARACTERS = 20_000;

/** `status` is 0 when no answer came. */
export interface Refused {
  ok: false;
  status: number;
  problem: Words;
}

export type Reply<Body> = { ok: true; body: Body } | Refused;

const NO_ANSWER: Refused = {
  ok: false,
  status: 0,
  problem: { en: liveStrings.en.noAnswer, zh: liveStrings.zh.noAnswer },
};

/** Whether the page was served by a command that holds a live class. */
export const isLive = (): boolean => 'live' in document.documentElement.dataset;

/** Spread out, so that a room does not come back all at once. */
export const retryDelay = (): number => 1000 + Math.random() * 1000;

function request(path: string, secret: string, init: RequestInit): Promise<Response> {
  return fetch(hrefTo(`api/${path}`), { ...init, headers: { Authorization: `Bearer ${secret}` } });
}

async function refusalIn(response: Response): Promise<Refused> {
  const body = parseJson(await response.text()) as { problem?: Words } | undefined;
  return body?.problem ? { ok: false, status: response.status, problem: body.problem } : NO_ANSWER;
}

/** `secret` is a pupil's token or the teacher's key. Nothing here throws. */
export async function ask<Body>(
  method: 'GET' | 'POST' | 'PUT',
  path: string,
  secret = '',
  data?: object,
): Promise<Reply<Body>> {
  const body = data && JSON.stringify(data);
  const keepalive = method === 'PUT' && !!body && body.length < KEEPALIVE_CHARACTERS;
  try {
    const signal = AbortSignal.timeout(2 * PATIENCE_MS);
    const response = await request(path, secret, { method, body, keepalive, signal });
    return response.ok ? { ok: true, body: await response.json() } : await refusalIn(response);
  } catch {
    return NO_ANSWER;
  }
}

interface Listener<News> {
  onOpen(): void;
  onNews(news: News): void;
  onLost(why: Refused): void;
}

/** Reads one stream to its end. */
async function listen<News>(
  path: string,
  secret: string,
  listener: Listener<News>,
  line: AbortController,
): Promise<Refused> {
  let watchdog = setTimeout(() => line.abort(), PATIENCE_MS);
  try {
    const response = await request(path, secret, { signal: line.signal, cache: 'no-store' });
    if (!response.ok || !response.body) return await refusalIn(response);
    listener.onOpen();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => line.abort(), PATIENCE_MS);
      const lines = (rest + chunk.value).split('\n');
      rest = lines.pop() ?? '';
      for (const text of lines) if (text) listener.onNews(JSON.parse(text));
    }
    return NO_ANSWER;
  } catch {
    return NO_ANSWER;
  } finally {
    clearTimeout(watchdog);
    line.abort();
  }
}

/**
 * Follows a stream of news until the function that it gives is called. A hidden tab lets go of its
 * stream, since a browser allows six connections to a host among all its tabs.
 */
export function follow<News>(path: string, secret: string, listener: Listener<News>): () => void {
  let line: AbortController | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function hangUp(): void {
    clearTimeout(retry);
    line?.abort();
    line = undefined;
  }

  async function connect(): Promise<void> {
    hangUp();
    if (document.hidden) return;
    const mine = (line = new AbortController());
    const why = await listen(path, secret, listener, mine);
    if (line !== mine) return;
    if (why.status !== 401) retry = setTimeout(connect, retryDelay());
    listener.onLost(why);
  }

  document.addEventListener('visibilitychange', connect);
  void connect();
  return () => {
    document.removeEventListener('visibilitychange', connect);
    hangUp();
  };
}
