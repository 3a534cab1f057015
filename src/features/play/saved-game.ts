// The script inside a saved game file. The build bundles it with its styles.
import { findChild, readData } from '#browser/page-data.ts';
import { GameDriver } from '#components/game/driver.ts';
import { mountGame } from '#components/game/mount-game.tsx';
import { nextSeed } from '#games/engine/random.ts';
import { GameSession } from '#runner/host/game-session.ts';
import { createSandbox } from '#runner/host/sandbox.ts';
import type { SavedGame } from './play-data.ts';
import '#styles/base.css';
import '#components/code/code.css';
import '#components/game/game.css';
import './play.css';

const main = findChild(document.body, 'main');
const { worker, programs, manual, status, language } = readData<SavedGame>(main);
const sandbox = createSandbox(Promise.resolve(worker));
const session = new GameSession(sandbox.fresh(), nextSeed(Math.random));

function load(): void {
  session.mine = true;
  session.worker.ask('load', programs).catch(() => undefined);
}

const driver = new GameDriver(session, manual, status, {
  // A worker that got stuck is replaced, ready for the restart button.
  onLost() {
    session.worker = sandbox.fresh();
    load();
  },
});

load();
mountGame(findChild(main, '.game'), driver, language, new AbortController().signal).focus();
void driver.open();
