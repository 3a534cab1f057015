// The script inside a saved game file. The build bundles it with its styles.
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { readData } from '#browser/page-data.ts';
import { ProblemNote } from '#components/code/ProblemNote.tsx';
import { LiveGame } from '#components/game/live-game.ts';
import { mountGame } from '#components/game/mount-game.tsx';
import { playStrings } from '#content/strings/play.ts';
import { nextSeed } from '#games/engine/random.ts';
import { createSandbox } from '#runner/host/sandbox.ts';
import { onOutsideWrite } from '#storage/store.ts';
import { Autosave } from './autosave.ts';
import type { SavedGame } from './play-data.ts';
import '#styles/base.css';
import '#components/code/code.css';
import '#components/code/problem.css';
import '#components/game/game.css';
import './play.css';

const main = findChild(document.body, 'main');
const saved = readData<SavedGame>(main);
const { worker, code, manual, status, language } = saved;
const strings = playStrings[language];
const game: LiveGame = new LiveGame({
  sandbox: createSandbox(Promise.resolve(worker)),
  seed: nextSeed(Math.random),
  manual,
  status,
  code,
  ifStuck: 'wait-for-restart',
  opening: () => autosave.opening(),
  onFrame: (frame) => autosave.onFrame(frame),
});
const isAsSaved = (): boolean => game.mine.value || code.length === 0;
const autosave = new Autosave(saved, game.driver, isAsSaved);
onOutsideWrite(() => autosave.follow());

// The note goes once the game is played on, or started again.
effect(() => {
  const { mode, position, failure } = game.driver;
  const hasMovedOn = mode.value === 'playing' || position.value === 0;
  if (hasMovedOn && !failure.value) game.trouble.value = undefined;
});

const life = new AbortController().signal;
const panel = mountGame(findChild(main, '.game'), game.driver, language, life);

function SwitchRules({ mine }: { mine: boolean }): JSX.Element {
  const choose = (): void => void game.choose(mine).then(panel.reveal);
  return (
    <button type="button" class="button" data-action="switch-rules" onClick={choose}>
      {mine ? strings.useMine : strings.useFinished}
    </button>
  );
}

function Outcome(): JSX.Element | null {
  const trouble = game.trouble.value;
  if (game.unreachable.value) return <p class="notice">{strings.cannotRun}</p>;
  if (!isAsSaved()) {
    return (
      <>
        <p class="workshop-explanation">{strings.finishedInFile}</p>
        <SwitchRules mine />
      </>
    );
  }
  if (!trouble) return null;
  // The usual advice is for someone with an editor and a stepper.
  const advice = { en: playStrings.en.mendOnPlayPage, zh: playStrings.zh.mendOnPlayPage };
  const problem = { ...trouble.problem, advice };
  return (
    <ProblemNote problem={problem} language={language} tag={trouble.code?.task.name} isAwayFromSite>
      <SwitchRules mine={false} />
    </ProblemNote>
  );
}

mountView(<Outcome />, findChild(main, '[data-outcome]'), life);
panel.focus();
void game.orExplain(() => game.start());
