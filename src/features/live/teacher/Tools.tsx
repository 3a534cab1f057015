import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hrefTo } from '#browser/address.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { liveStrings } from '#content/strings/live.ts';
import { siteStrings } from '#content/strings/site.ts';
import { pathHere, placeHere } from '../place.ts';
import { Notice } from '../PupilNotices.tsx';
import { AddressDialog } from './AddressDialog.tsx';
import type { TeacherProps } from './props.ts';
import { StarterDialog } from './StarterDialog.tsx';
import { Vote } from './Vote.tsx';

const CONFIRM_MS = 3000;

function Call({ line, language }: TeacherProps): JSX.Element | null {
  const strings = liveStrings[language].teacher;
  const [isDone, setIsDone] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsDone(false), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [isDone]);
  if (pathHere() === 'class/') return null;
  const call = (): void => void line.command({ do: 'call', place: placeHere() }).then(setIsDone);
  return (
    <button type="button" class="button" data-action="call" onClick={call}>
      {isDone && <Icon name="check" />}
      {isDone ? strings.called : strings.call}
    </button>
  );
}

/** The tools that are wanted once a period at most. */
function RarerTools(props: TeacherProps): JSX.Element {
  const { line, language } = props;
  const strings = liveStrings[language].teacher;
  const { classId = '', answersClosed = false } = line.school.value ?? {};
  const [open, setOpen] = useState<'address' | 'starter'>();
  const onClose = (): void => setOpen(undefined);
  return (
    <>
      <button type="button" class="button" data-action="address" onClick={() => setOpen('address')}>
        {strings.address}
      </button>
      <button type="button" class="button" data-action="starter" onClick={() => setOpen('starter')}>
        {strings.starter}
      </button>
      <button
        type="button"
        class="button"
        data-action="close-answers"
        aria-pressed={answersClosed}
        onClick={() =>
          void line.command({ do: 'close-answers', classId, answersClosed: !answersClosed })
        }
      >
        {answersClosed && <Icon name="check" />}
        {answersClosed ? liveStrings[language].closed : strings.close}
      </button>
      {open === 'address' && <AddressDialog {...props} onClose={onClose} />}
      {open === 'starter' && <StarterDialog {...props} onClose={onClose} />}
    </>
  );
}

function Troubles({ line, language }: TeacherProps): JSX.Element {
  const trouble = line.lost.value ?? line.refusal.value;
  return (
    <div class="live-notices" role="alert">
      {trouble && <Notice text={trouble[language]} language={language} />}
    </div>
  );
}

export function TeacherBar(props: TeacherProps): JSX.Element {
  const { line, language } = props;
  const school = line.school.value;
  const open = school?.classes.find(({ id }) => id === school.classId);
  return (
    <>
      <a class="live-name" href={hrefTo(`${language}/class/`)}>
        {open ? open.name || liveStrings[language].unnamedClass : siteStrings[language].classTable}
      </a>
      {school && (
        <div class="live-tools">
          <Call {...props} />
          <Vote {...props} />
          <RarerTools {...props} />
        </div>
      )}
      <Troubles {...props} />
    </>
  );
}

export function SlideTools(props: TeacherProps): JSX.Element {
  const strings = liveStrings[props.language];
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div class="live-slide-tools">
      <Vote {...props} />
      <Call {...props} />
      <button type="button" class="button" data-action="class" onClick={() => setIsOpen(true)}>
        {strings.teacher.more}
      </button>
      {isOpen && (
        <Dialog
          title={strings.liveClass}
          language={props.language}
          onClose={() => setIsOpen(false)}
        >
          <div class="notice-bar">
            <RarerTools {...props} />
          </div>
        </Dialog>
      )}
      <Troubles {...props} />
    </div>
  );
}
