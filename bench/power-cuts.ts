import { globSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { emptyRecord } from '#storage/exercise-record.ts';
import { startClass } from '../tests/browser/support/class-command.ts';
import { PretendPupil, termOfWork } from './pretend-pupil.ts';
import { builtExercises } from './tools.ts';

const KILLS = 50;
const PUPILS = 20;
const ID = 'blocks/rotate';

/** Kills the server while pupils save without a pause, and asks the next one what it has. */
export async function powerCuts(): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), 'class-'));
  let server = await startClass(folder);
  const pupils = Array.from({ length: PUPILS }, () => new PretendPupil(server.origin));
  const acknowledged = pupils.map(() => 0);
  const save = (seat: number, count: number): Promise<void> =>
    pupils[seat].save({ lessons: { [ID]: { ...emptyRecord(), draft: String(count) } } });
  const lessons = termOfWork(builtExercises());
  for (const [seat, pupil] of pupils.entries()) {
    await pupil.join(`Pupil ${seat}`);
    await pupil.save({ lessons });
    await save(seat, 0);
  }

  let [lost, midWrite] = [0, 0];
  for (let kill = 0; kill < KILLS; kill++) {
    const saving = Promise.allSettled(
      pupils.map(async (_, seat) => {
        for (;;) await save(seat, acknowledged[seat] + 1).then(() => acknowledged[seat]++);
      }),
    );
    await sleep(200 + kill * 7);
    await server.kill();
    await saving;
    const unfinished = globSync(join(folder, '**/*.part'));
    if (unfinished.length > 0) midWrite++;
    for (const file of unfinished) rmSync(file);
    server = await startClass(folder);
    for (const [seat, pupil] of pupils.entries()) {
      pupil.origin = server.origin;
      const { work } = await pupil.fetchWork();
      const isWhole = Object.keys(work.lessons).length === Object.keys(lessons).length;
      if (!isWhole || Number(work.lessons[ID].draft) < acknowledged[seat]) lost++;
    }
  }
  await server.kill();
  rmSync(folder, { recursive: true });
  const saves = acknowledged.reduce((sum, each) => sum + each, 0);
  return [
    `${KILLS} kills, ${midWrite} with a file half written: ${lost} of ${saves} acknowledged saves lost`,
  ];
}
