import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GATHER_MS } from '#common/class-limits.ts';
import { MAIN } from '#common/exercise-id.ts';
import { historyWith } from '#storage/draft-record.ts';
import { emptyRecord } from '#storage/exercise-record.ts';
import { startClass } from '../tests/browser/support/class-command.ts';
import { PretendPupil, termOfWork } from './pretend-pupil.ts';
import { builtExercises, freshPage, median, ms, percentile, rotateExercise } from './tools.ts';
import type { Bench } from './tools.ts';

const SECONDS = 40;
const KEY_MS = 200;
/** A pupil types for this long, thinks for as long, and runs after every third burst. */
const BURST_MS = 3000;

/** Types and runs until `ends`. Gives how many saves that took. */
async function work(pupil: PretendPupil, seat: number, ends: number): Promise<number> {
  const { id, solution, starter } = rotate;
  let record = emptyRecord();
  let saves = 0;
  await sleep((seat * 997) % (2 * BURST_MS));
  for (let burst = seat; Date.now() < ends; burst++) {
    const rests = Date.now() + BURST_MS;
    while (Date.now() < rests) {
      await sleep(GATHER_MS);
      const draft = `const seat${seat} = ${saves++};\n${burst % 2 ? solution : starter}`;
      record = { ...record, draft, editedAt: Date.now() };
      if (burst % 3 === 0 && Date.now() >= rests) {
        record = { ...record, history: historyWith(record, draft, burst % 2 === 1) };
      }
      await pupil.save({ place: id, lessons: { [id]: record } });
    }
    await sleep(BURST_MS);
  }
  return saves;
}

/** The watched pupil never rests, and each key types the time at which it was pressed. */
async function typeTimes(pupil: PretendPupil, ends: number): Promise<void> {
  const keys: number[] = [];
  const typing = setInterval(() => keys.push(Date.now()), KEY_MS);
  await sleep(KEY_MS);
  while (Date.now() < ends) {
    await sleep(GATHER_MS);
    await pupil.save({
      lessons: { [rotate.id]: { ...emptyRecord(), draft: `// ${keys.join(' ')}` } },
    });
  }
  clearInterval(typing);
}

/** In the teacher's page: how long each key took to show in the open answer. */
function watchKeys(seconds: number): Promise<number[]> {
  const delays = new Map<string, number>();
  const dialog = document.querySelector('dialog[open]') as Element;
  new MutationObserver(() => {
    for (const time of dialog.textContent.match(/\d{13}/g) ?? []) {
      if (!delays.has(time)) delays.set(time, Date.now() - Number(time));
    }
  }).observe(dialog, { childList: true, subtree: true, characterData: true });
  return new Promise((done) => setTimeout(() => done([...delays.values()]), seconds * 1000));
}

/** Only Linux tells. */
function peakMemory(pid: number): string {
  if (process.platform !== 'linux') return 'not measured';
  const kilobytes = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return `${Math.round(Number(kilobytes) / 1000)} MB`;
}

const rotate = rotateExercise();

async function holdClass({ browser }: Bench, count: number): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'class-'));
  const server = await startClass(folder);
  const done = builtExercises().filter(({ slug, id }) => slug === MAIN && id !== rotate.id);
  const lessons = { ...termOfWork(done), [rotate.id]: { ...emptyRecord(), draft: '//' } };
  const pupils = Array.from({ length: count }, () => new PretendPupil(server.origin));
  for (const [seat, pupil] of pupils.entries()) {
    await pupil.join(`Pupil ${seat}`);
    await pupil.save({ lessons });
    pupil.listen(`${rotate.id}/`);
  }
  const page = await freshPage(browser);
  await page.goto(`${server.origin}/en/class/#key=${server.key}`);
  await page.waitForSelector('[data-finished]');
  await page.locator(`td[data-lesson="${rotate.id}"] button`).first().click();

  const ends = Date.now() + SECONDS * 1000;
  const [delays, , ...saves] = await Promise.all([
    page.evaluate(watchKeys, SECONDS + 5),
    typeTimes(pupils[0], ends),
    ...pupils.slice(1).map((pupil, seat) => work(pupil, seat, ends)),
  ]);
  const memory = peakMemory(server.pid);
  await page.close();
  await server.kill();
  rmSync(folder, { recursive: true });
  const rate = Math.round(saves.reduce((sum, each) => sum + each, 0) / SECONDS);
  const size = Math.round(JSON.stringify(lessons).length / 1000);
  return (
    `${count} pupils with ${size} kB each, ${rate} saves a second: a key shows after ` +
    `${ms(median(delays))}, and 95 in 100 within ${ms(percentile(delays, 0.95))} ` +
    `(${delays.length} keys); the server's peak memory is ${memory}`
  );
}

export async function liveClass(bench: Bench): Promise<string[]> {
  return [await holdClass(bench, 60), await holdClass(bench, 300), await holdClass(bench, 600)];
}
