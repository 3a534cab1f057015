import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { emptyRecord, type ExerciseRecord } from '#storage/exercise-record.ts';
import type { Changes } from '#storage/live/changes.ts';
import type { Admission, KeptWork, Revised } from '#storage/live/replies.ts';
import type { BuiltExercise } from './tools.ts';

/** Far lighter than `fetch`, which would take the cores from what is being measured. */
function send<Body>(url: string, method: string, token: string, body?: object): Promise<Body> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers: { Authorization: `Bearer ${token}` } }, (reply) =>
      text(reply).then(
        (json) => (reply.statusCode === 200 ? resolve(JSON.parse(json)) : reject(new Error(json))),
        reject,
      ),
    );
    sent.on('error', reject).end(body && JSON.stringify(body));
  });
}

/** Each exercise passed at the fourth run. */
export function termOfWork(exercises: BuiltExercise[]): Record<string, ExerciseRecord> {
  const records = exercises.map(({ id, solution, starter }) => {
    const runs = [solution, starter, `${starter}\n`, `${starter}\n\n`];
    const history = runs.map((code) => ({ code, passed: code === solution, at: 1 }));
    return [id, { ...emptyRecord(), draft: solution, passedCode: solution, history }];
  });
  return Object.fromEntries(records);
}

/** Speaks to the class server as a pupil's page does. */
export class PretendPupil {
  origin: string;
  private token = '';
  private revision = '';

  constructor(origin: string) {
    this.origin = origin;
  }

  async join(name: string): Promise<void> {
    const url = `${this.origin}/api/join`;
    this.token = (await send<Admission>(url, 'POST', '', { name, pin: '1234' })).token;
    await this.fetchWork();
  }

  /** The stream ends with the server. */
  listen(path: string): void {
    const headers = { Authorization: `Bearer ${this.token}` };
    request(`${this.origin}/api/pupil/news?path=${path}`, { headers }, (news) => news.resume())
      .on('error', () => undefined)
      .end();
  }

  async fetchWork(): Promise<KeptWork> {
    const kept = await send<KeptWork>(`${this.origin}/api/pupil/work`, 'GET', this.token);
    this.revision = kept.revision;
    return kept;
  }

  async save(changes: Changes): Promise<void> {
    const [url, body] = [`${this.origin}/api/pupil/work`, { base: this.revision, changes }];
    this.revision = (await send<Revised>(url, 'PUT', this.token, body)).revision;
  }
}
