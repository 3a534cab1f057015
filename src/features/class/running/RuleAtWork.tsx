import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { loadAsset } from '#browser/assets.ts';
import { workerPath } from '#common/exercise-id.ts';
import type { ExerciseOutline } from '#components/classroom/outline.ts';
import { ProblemNote } from '#components/code/ProblemNote.tsx';
import '#components/game/game.css';
import { LiveGame } from '#components/game/live-game.ts';
import { mountGame, refitPanel } from '#components/game/mount-game.tsx';
import type { GameData } from '#components/lesson/lesson-data.ts';
import { useLoaded } from '#components/site/use-loaded.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { labStrings } from '#content/strings/lab.ts';
import { createSandbox } from '#runner/host/sandbox.ts';
import type { RunningProps } from '../Running.tsx';

type Props = RunningProps & { exercise: ExerciseOutline };

function Game({ code, exercise, language, data }: Props & { data: GameData }): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const [sandbox] = useState(() => createSandbox(() => loadAsset(workerPath(exercise))));
  const [game] = useState(() => new LiveGame({ ...data, sandbox, ifStuck: 'wait-for-restart' }));
  useEffect(() => {
    if (!panel.current) return undefined;
    const life = new AbortController();
    refitPanel(panel.current, data, language);
    mountGame(panel.current, game.driver, language, life.signal);
    void game
      .orExplain(() => game.start())
      .then(() => game.run([{ source: code, task: exercise.task }]))
      .then((isInCharge) => isInCharge && !life.signal.aborted && game.driver.play());
    return () => {
      life.abort();
      game.dispose();
      sandbox.dispose();
    };
  }, []);
  const trouble = game.trouble.value;
  return (
    <>
      {/* Until the pupil's code is in charge, the game is running on the finished rules. */}
      <div class="game" ref={panel} hidden={!game.mine.value}>
        <div class="game-stage" tabIndex={0} role="application">
          <div class="game-screen">
            <canvas role="img" />
          </div>
          <div class="game-badge-row" />
        </div>
        <div class="game-under" />
      </div>
      {game.unreachable.value && <p class="notice">{labStrings[language].unreachable}</p>}
      {trouble && <ProblemNote problem={trouble.problem} language={language} isAwayFromSite />}
    </>
  );
}

async function loadGames(): Promise<Partial<Record<string, GameData>>> {
  return JSON.parse(await loadAsset('exercise-games.json'));
}

/** One function, in charge of the game that its lesson opens with. */
export function RuleAtWork(props: Props): JSX.Element | null {
  const failed = useSignal(false);
  const games = useLoaded(loadGames, failed);
  if (failed.value) return <p class="notice">{labStrings[props.language].unreachable}</p>;
  if (!games) return null;
  const data = games[props.exercise.id];
  if (data) return <Game {...props} data={data} />;
  return <p class="classroom-quiet">{classStrings[props.language].noGame}</p>;
}
