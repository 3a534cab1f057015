import { loadAsset } from '#browser/assets.ts';
import { download } from '#browser/download.ts';
import type { CompiledCode } from '#components/game/live-game.ts';
import { playStrings } from '#content/strings/play.ts';
import { presses, ticks, TICKS_PER_SECOND } from '#games/engine/game.ts';
import { nextSeed } from '#games/engine/random.ts';
import type { Sandbox } from '#runner/host/sandbox.ts';
import { isStuck } from '#runner/protocol/messages.ts';
import { gameWorkerPath, SAVED_GAME_SCRIPT } from './play-data.ts';
import { savedGameFile, type PageParts } from './saved-game-file.ts';
import type { Workshop } from './workshop.ts';

/** Plays a few seconds out of sight, with each key once, and gives the fault that it meets. */
async function faultInTrial(
  sandbox: Sandbox,
  code: CompiledCode[],
  keys: string[],
): Promise<{ rule?: string } | undefined> {
  const programs = code.map(({ program }) => program);
  const events = ['Enter', ...keys].flatMap((key) => [...presses(key), ...ticks(TICKS_PER_SECOND)]);
  const worker = sandbox.fresh();
  try {
    await worker.ask('load', programs);
    return (await worker.ask('play', { from: { seed: 1 }, events, mine: true })).failure;
  } catch (error) {
    return isStuck(error) ? {} : undefined;
  } finally {
    worker.close();
  }
}

/** Downloads the game on the reader's rules, and warns if they are known to stop it. */
export async function saveGame(
  workshop: Workshop,
  sandbox: Sandbox,
  parts: PageParts,
): Promise<void> {
  const { course, language, manual, status } = workshop.data;
  workshop.game.unreachable.value = false;
  const code = await workshop.game.tryOut(workshop.ownVersions);
  if (!code) return;
  const title = playStrings[language].madeBy(workshop.data.title);
  const [worker, script] = await Promise.all(
    [gameWorkerPath(course), SAVED_GAME_SCRIPT].map((path) => loadAsset(path)),
  );
  const game = { course, fileId: nextSeed(Math.random), language, manual, status, code, worker };
  download(`${title}.html`, savedGameFile({ ...parts, title, game, script }), 'text/html');

  const seen = workshop.running === 'mine' ? workshop.game.driver.failure.value : undefined;
  const fault = seen ?? (await faultInTrial(sandbox, code, manual.keys));
  if (code.every((piece) => workshop.isCurrent(piece))) workshop.savedFault.value = fault;
}
