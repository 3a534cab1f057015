import type { JSX, TargetedSubmitEvent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_NOTE_LENGTH } from '#common/class-limits.ts';
import { loadFiles } from '#components/program/load-files.ts';
import { EXAMPLES } from '#components/program/studio-files.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { liveStrings } from '#content/strings/live.ts';
import { studioDialogStrings } from '#content/strings/studio-dialogs.ts';
import { listGames } from '#storage/games.ts';
import type { Task } from '#storage/live/requests.ts';
import type { DialogProps } from './props.ts';

type Starter = Omit<Task, 'note'>;

function ownGames(): Starter[] {
  return listGames().map(([, { title, draft = '' }]) => ({ title, code: draft }));
}

export function StarterDialog({ line, language, onClose }: DialogProps): JSX.Element {
  const strings = liveStrings[language].teacher;
  const { classId = '', taskTitle } = line.school.value ?? {};
  const [own] = useState(ownGames);
  const [examples, setExamples] = useState<Starter[]>([]);
  useEffect(() => {
    const titles = studioDialogStrings[language].examples;
    loadFiles(language).then(
      (files) =>
        setExamples(EXAMPLES.map((name) => ({ title: titles[name], code: files.examples[name] }))),
      // The bar already says that the server is gone.
      () => undefined,
    );
  }, []);
  const all = [...own, ...examples];
  const setTask = (task?: Task): void => void line.command({ do: 'set-task', classId, task });

  function send(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    setTask({ ...all[Number(fields.get('game'))], note: String(fields.get('note')) });
  }

  const group = (label: string, starters: Starter[]): JSX.Element | false =>
    starters.length > 0 && (
      <optgroup label={label}>
        {starters.map((starter) => (
          <option value={all.indexOf(starter)}>{starter.title}</option>
        ))}
      </optgroup>
    );
  return (
    <Dialog title={strings.starter} language={language} onClose={onClose}>
      <form class="live-form" onSubmit={send}>
        <p>{strings.starterAbout}</p>
        <label>
          {strings.whichGame}
          <select name="game" required>
            {group(strings.myGames, own)}
            {group(strings.examples, examples)}
          </select>
        </label>
        <label>
          {strings.instructions}
          <input type="text" name="note" maxLength={MAX_NOTE_LENGTH} autocomplete="off" />
        </label>
        <button class="button primary">{strings.send}</button>
      </form>
      <div role="status">
        {line.refusal.value && <p class="notice">{line.refusal.value[language]}</p>}
        {taskTitle && (
          <p class="notice notice-bar" data-good>
            <span>{strings.sent(taskTitle)}</span>
            <button type="button" class="button" onClick={() => setTask()}>
              {strings.takeBack}
            </button>
          </p>
        )}
      </div>
    </Dialog>
  );
}
