import { expect, test } from 'vitest';
import { pick, randomIndex, seededRandom, type Random } from '#games/engine/random.ts';
import { emptyGame } from '#storage/game-record.ts';
import { FIRST_SCHEME } from '#storage/live/marking.ts';
import type { Command } from '#storage/live/requests.ts';
import { drafted, inBothLanguages, PIN, PLACE, replyIn, startSchool } from './school.ts';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 500);
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'PATCH', 'OPTIONS'];
const PATH_BITS = ['/', '/..', '%', '%00', '%ff', '?', '#', '*', ':id', '\\', '?path=%'];
const ODD_TEXT = ['', ' ', '__proto__', 'constructor', '../x', '\0', '\ud800', 'x'.repeat(600)];
const ODD = [...ODD_TEXT, undefined, null, true, -1, 0.5, 1e308, [], [[]], {}, '0'.repeat(16)];

/** Changes one value, or one key, somewhere inside. */
function mutate(random: Random, value: unknown): unknown {
  const entries = Object.entries(typeof value === 'object' ? (value ?? {}) : {});
  if (entries.length === 0 || random() < 0.1) return pick(random, ODD);
  const entry = pick(random, entries);
  if (random() < 0.2) entry[0] = pick(random, ODD_TEXT);
  else entry[1] = mutate(random, entry[1]);
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

test('every request gets an answer or a refusal, and leaves files that open again', async () => {
  const { open, admit, key, classId, stop, folder } = await startSchool();
  const [ann, { pupilId }] = [await admit('Ann'), await admit('Bo')];
  const commands: Command[] = [
    { do: 'rename-class', classId, name: '7A' },
    { do: 'add-list', classId, list: [{ number: '1', name: 'Cy' }] },
    { do: 'let-anyone-join', classId, anyoneMayJoin: true },
    { do: 'set-scheme', classId, scheme: FIRST_SCHEME },
    { do: 'set-task', classId, task: { title: 'Pong', note: '', code: '' } },
    { do: 'rename-pupil', pupilId, name: 'Bo' },
    { do: 'reset-pin', pupilId },
    { do: 'review', pupilId, gameId: 'k3x9', review: { mark: 1, comment: '' } },
    { do: 'helped', pupilId },
    { do: 'start-vote', place: PLACE, choices: 2 },
    { do: 'show-vote' },
  ];
  const changes = {
    ...drafted('typed'),
    games: { k3x9: { ...emptyGame('Pong'), saved: { best: '1' } } },
    ownRules: { blocks: { score: '' } },
    setAside: [{ key: 'lesson:x', text: '' }],
    deletedGames: ['gone'],
  };
  const statuses = new Set<number | undefined>();

  for (let seed = 0; seed < ROUNDS; seed++) {
    const random = seededRandom(seed);
    const sometimes = (): boolean => random() < 0.15;
    const [route, credential, valid] = pick<[string, string?, unknown?]>(random, [
      ['GET /door'],
      ['POST /join', undefined, { name: 'Bo', pin: PIN }],
      ['GET /pupil/work?unless=none', ann.token],
      ['GET /pupil/news?path=blocks/', ann.token],
      ['GET /pupil/task', ann.token],
      ['POST /pupil/help', ann.token, { needsHelp: true }],
      ['POST /pupil/vote', ann.token, { voteId: pupilId, choice: 0 }],
      ['GET /teacher/news?work=true', key],
      [`GET /teacher/work/${pupilId}`, key],
      ...Array(4).fill(['PUT /pupil/work', ann.token, { base: '', changes }]),
      ...Array(6).fill(['POST /teacher/command', key, pick(random, commands)]),
    ]);
    let [method, path] = route.split(' ');
    let body = method === 'PUT' ? { base: (await ann.read()).revision, changes } : valid;
    if (random() < 0.8) body = mutate(random, body);
    if (sometimes()) body = JSON.stringify(body)?.slice(0, randomIndex(random, 60));
    if (sometimes()) method = pick(random, METHODS);
    if (sometimes()) {
      const at = 1 + randomIndex(random, path.length);
      path = path.slice(0, at) + pick(random, PATH_BITS) + path.slice(at);
    }
    const as = sometimes() ? pick(random, [undefined, '..', key, ann.token]) : credential;

    const response = await open(`${method} ${path}`, { as, body });
    const about = `seed ${seed}: ${method} ${path} gave ${response.statusCode}`;
    statuses.add(response.statusCode);
    expect(response.statusCode, about).toBeLessThan(500);
    if (response.statusCode === 200 || method === 'HEAD') response.destroy();
    else expect((await replyIn(response)).body, about).toEqual({ problem: inBothLanguages() });
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 401, 404, 409]));

  const kept = await ann.read();
  stop();
  const again = await startSchool(folder);
  expect((await again.ask('GET /pupil/work', { as: ann.token })).body).toEqual(kept);
  expect(again.printed).toEqual([]);
});
