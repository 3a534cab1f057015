import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hrefTo } from '#browser/address.ts';
import { syncState } from '#components/live/sync-state.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { liveStrings } from '#content/strings/live.ts';
import { readGame } from '#storage/game-record.ts';
import type { Review } from '#storage/live/marking.ts';
import { PupilNotices, type PupilProps } from './PupilNotices.tsx';

const ICONS = { saved: 'check', saving: 'dash', offline: 'alert' } as const;

function Reviews({ line, language }: PupilProps): JSX.Element | null {
  const strings = liveStrings[language];
  const [isOpen, setIsOpen] = useState(false);
  const isSaid = ({ mark, comment }: Review): boolean => mark !== undefined || comment !== '';
  const reviews = Object.entries(line.news.value?.reviews ?? {}).filter(([, each]) => isSaid(each));
  if (reviews.length === 0) return null;
  return (
    <>
      <button type="button" class="button" data-action="reviews" onClick={() => setIsOpen(true)}>
        {strings.comments}
      </button>
      {isOpen && (
        <Dialog title={strings.commentsTitle} language={language} onClose={() => setIsOpen(false)}>
          {reviews.map(([id, { mark, comment }]) => (
            <section key={id} class="live-review">
              <h3>{readGame(id)?.title ?? strings.deletedGame}</h3>
              {mark !== undefined && <strong>{strings.mark(mark)}</strong>}
              <p class="live-note">{comment}</p>
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}

function Task({ line, language }: PupilProps): JSX.Element | null {
  const strings = liveStrings[language];
  const [isOpen, setIsOpen] = useState(false);
  const task = line.news.value?.task;
  if (!task) return null;
  return (
    <>
      <button
        type="button"
        class={readGame(line.gameOfTask(task.id)) ? 'button live-task' : 'button live-task primary'}
        data-action="task"
        onClick={() => setIsOpen(true)}
      >
        {strings.task}
        <span>{task.note || task.title}</span>
      </button>
      {isOpen && (
        <Dialog title={task.title} language={language} onClose={() => setIsOpen(false)}>
          <p class="live-note">{task.note}</p>
          <form method="dialog">
            <button class="button primary" onClick={() => void line.openTask(task.id)}>
              {strings.openTask}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}

export function PupilBar(props: PupilProps): JSX.Element {
  const { line, language } = props;
  const strings = liveStrings[language];
  const [news, state] = [line.news.value, syncState.value ?? 'saving'];
  const needsHelp = news?.needsHelp ?? false;
  return (
    <>
      <a class="live-name" href={hrefTo(`${language}/my-work/`)}>
        {news?.label ?? line.membership.name}
      </a>
      <span class="live-sync" data-state={state}>
        <Icon name={ICONS[state]} />
        {strings.sync[state]}
      </span>
      {news?.answersClosed && <span class="live-closed">{strings.closed}</span>}
      <Task {...props} />
      <Reviews {...props} />
      <button
        type="button"
        class="button"
        data-action="need-help"
        aria-pressed={needsHelp}
        onClick={() => void line.tell('help', { needsHelp: !needsHelp })}
      >
        {needsHelp ? strings.helpAsked : strings.needHelp}
      </button>
      <PupilNotices {...props} />
    </>
  );
}
