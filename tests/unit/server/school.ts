import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer, request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, vi } from 'vitest';
import type { Words } from '#common/words.ts';
import { openClassServer } from '#server/class-server.ts';
import type { School } from '#server/school.ts';
import { parseJson } from '#storage/entry.ts';
import { emptyRecord } from '#storage/exercise-record.ts';
import type { Changes } from '#storage/live/changes.ts';
import type { Admission, KeptWork, PupilNews, TeacherNews } from '#storage/live/replies.ts';
import type { Command } from '#storage/live/requests.ts';

// The real hash is slow on purpose, and these tests set and guess hundreds of PINs.
vi.mock(import('node:crypto'), async (original) => {
  const real = await original();
  const pbkdf2: typeof real.pbkdf2 = (pin, salt, _rounds, ...rest) =>
    real.pbkdf2(pin, salt, 1, ...rest);
  return { ...real, pbkdf2 };
});

export const LESSON = 'blocks/rotate';
export const PIN = '907856341209';
export const PLACE = { path: 'blocks/rotate/', exercise: '', fragment: 'guess' };

export interface Sent {
  as?: string;
  /** Text is sent as it is, and anything else as JSON. */
  body?: unknown;
  headers?: OutgoingHttpHeaders;
  /** The PC that the server is told the request came from. */
  from?: string;
}

export interface Reply<Body = unknown> {
  status?: number;
  body: Body;
}

export const drafted = (draft: string): Changes => ({
  lessons: { [LESSON]: { ...emptyRecord(), draft } },
});

export const inBothLanguages = (en: string | RegExp = /[a-z]/): Words => ({
  en: typeof en === 'string' ? expect.stringContaining(en) : expect.stringMatching(en),
  zh: expect.stringMatching(/\p{Script=Han}/u),
});

export const refusal = (status: number, en: string | RegExp): Reply => ({
  status,
  body: { problem: inBothLanguages(en) },
});

export const DONE: Reply = { status: 200, body: {} };

export function newFolder(): string {
  const root = mkdtempSync(join(tmpdir(), 'tgl-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return join(root, '七年级 classes');
}

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll('\\', '/'))
    .sort();
}

/** Moves the date alone, for the rest of the test. */
export function setClock(time: number | Date): void {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

export async function replyIn<Body>(response: IncomingMessage): Promise<Reply<Body>> {
  const text = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, body: parseJson(text) as Body };
}

/** A class server on a free loopback port, which stops when the test ends. */
export async function startSchool(folder = newFolder()) {
  const printed: Words[] = [];
  const print = (words: Words): void => void printed.push(words);
  const live = await openClassServer({ folder, addresses: () => [], print });
  const server = createServer((incoming, response) => {
    const value = incoming.headers['x-test-from'] ?? '127.0.0.1';
    Object.defineProperty(incoming.socket, 'remoteAddress', { value });
    void live.answer(incoming, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const key = live.teacherKey;

  function stop(): void {
    if (!server.listening) return;
    server.close().closeAllConnections();
    live.close();
  }
  onTestFinished(stop);

  /** `route` is such as 'GET /door'. Unlike fetch, this sends any path and header as written. */
  function open(route: string, { as, body, headers, from }: Sent = {}): Promise<IncomingMessage> {
    const [method, path] = route.split(' ');
    const text = typeof body === 'string' ? body : (JSON.stringify(body) ?? '');
    const all = {
      ...(!headers?.['transfer-encoding'] && { 'content-length': Buffer.byteLength(text) }),
      ...(as !== undefined && { authorization: `Bearer ${as}` }),
      ...(from && { 'x-test-from': from }),
      ...headers,
    };
    const options = { host: '127.0.0.1', port, method, path: `/api${path}`, agent: false };
    return new Promise((resolve, reject) => {
      request({ ...options, headers: all }, resolve)
        .on('error', reject)
        .end(text);
    });
  }

  const ask = async <Body>(route: string, sent?: Sent) => replyIn<Body>(await open(route, sent));
  const command = (body: Command) => ask('POST /teacher/command', { as: key, body });
  const tryPin = (name: string, pin: string, from?: string) =>
    ask<Admission>('POST /join', { body: { name, pin }, from });
  const stored = (): School => JSON.parse(readFileSync(join(folder, 'classes.json'), 'utf8'));
  const classId = stored().openId;

  async function listen<News>(path: string, as: string) {
    const response = await open(`GET ${path}`, { as });
    expect(response.statusCode).toBe(200);
    const heard: News[] = [];
    createInterface(response)
      .on('line', (line) => line && heard.push(JSON.parse(line)))
      .on('error', () => undefined);
    const hears = (news: object): Promise<void> =>
      expect
        .poll(() => heard, { interval: 5, timeout: 20_000 })
        .toContainEqual(expect.objectContaining(news));
    return { heard, hears, closed: new Promise((done) => response.on('close', done)), response };
  }

  function pupilWith({ token, pupilId }: Admission) {
    const read = async () => (await ask<KeptWork>('GET /pupil/work', { as: token })).body;
    return {
      token,
      pupilId,
      read,
      file: join(folder, 'classes', classId, 'work', `${pupilId}.json`),
      draft: async () => (await read()).work.lessons[LESSON]?.draft,
      listen: () => listen<PupilNews>(`/pupil/news?path=${PLACE.path}`, token),
      save: async (changes: Changes) =>
        ask('PUT /pupil/work', { as: token, body: { base: (await read()).revision, changes } }),
    };
  }

  async function admit(name: string, pin = PIN) {
    const { status, body } = await tryPin(name, pin);
    expect(status).toBe(200);
    return pupilWith(body);
  }

  return {
    ...{ folder, port, key, classId, printed, live },
    ...{ stop, open, ask, command, tryPin, stored, admit, pupilWith },
    listen: () => listen<TeacherNews>('/teacher/news?work=true', key),
    addList: (...rows: [number: string, name: string][]) =>
      command({ do: 'add-list', classId, list: rows.map(([number, name]) => ({ number, name })) }),
  };
}
