// The script inside a saved game file. The build bundles it with its styles.
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { readData } from '#browser/page-data.ts';
import { ProblemNote } from '#components/code/ProblemNote.tsx';
import { LiveGame } from '#components/game/live-game.ts';
import { mountGame } from '#components/game/mount-game.tsx';
import { nextSeed } from '#games/engine/random.ts';
import { createSandbox } from '#runner/host/sandbox.ts';
import type { SavedGame } from './play-data.ts';
import '#styles/base.css';
import '#components/code/code.css';
import '#components/code/problem.css';
import '#components/game/game.css';
import './play.css';

const main = findChild(document.body, 'main');
const { worker, code, manual, status, language } = readData<SavedGame>(main);
const sandbox = createSandbox(Promise.resolve(worker));
const seed = nextSeed(Math.random);
// The file has no switch that would bring the reader's rules back, so it never drops them.
const game = new LiveGame({ sandbox, seed, manual, status, code, ifStuck: 'wait-for-restart' });

// The note goes once the game is played on, or started again.
effect(() => {
  const { mode, position, failure } = game.driver;
  const hasMovedOn = mode.value === 'playing' || position.value === 0;
  if (hasMovedOn && !failure.value) game.trouble.value = undefined;
});

function WhyItStopped(): JSX.Element | null {
  const trouble = game.trouble.value;
  if (!trouble) return null;
  return (
    <ProblemNote problem={trouble.problem} language={language} tag={trouble.code?.task.name} />
  );
}

const life = new AbortController().signal;
mountView(<WhyItStopped />, findChild(main, '[data-outcome]'), life);
mountGame(findChild(main, '.game'), game.driver, language, life).focus();
void game.orExplain(() => game.start());
