import type { ReadonlySignal } from '@preact/signals';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hrefTo } from '#browser/address.ts';
import { PIN_DIGITS } from '#common/class-limits.ts';
import { MAX_NAME_LENGTH } from '#common/limits.ts';
import type { Language } from '#common/words.ts';
import { ask } from '#components/live/api.ts';
import { syncState } from '#components/live/sync-state.ts';
import { Icon } from '#components/site/Icon.tsx';
import { liveStrings } from '#content/strings/live.ts';
import { lastPlace } from '#storage/exercise-work.ts';
import type { Admission, Door } from '#storage/live/replies.ts';
import { storageTrouble } from '#storage/store.ts';
import type { PupilLine } from './pupil-line.ts';
import { plainFate, signIn, type Fate } from './sign-in.ts';
import { WhoseWork } from './WhoseWork.tsx';

interface Props {
  pupil: ReadonlySignal<PupilLine | undefined>;
  language: Language;
}

function NameField({ door, language }: { door: Door; language: Language }): JSX.Element {
  if (!door.list) {
    return (
      <input type="text" name="name" required maxLength={MAX_NAME_LENGTH} autocomplete="off" />
    );
  }
  return (
    <select name="name" required>
      <option value="">{liveStrings[language].chooseName}</option>
      {door.list.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </select>
  );
}

function Joined({ name, language }: { name: string; language: Language }): JSX.Element {
  const strings = liveStrings[language];
  // The place comes with the work.
  const place = syncState.value && /^[a-z-]+\/[a-z0-9-]+$/.exec(lastPlace() ?? '')?.[0];
  return (
    <p class="notice notice-bar" data-good>
      <span>{strings.joined(name)}</span>
      <a class="button primary" href={hrefTo(place ? `${language}/${place}/` : `${language}/`)}>
        {strings.carryOn}
        <Icon name="next" />
      </a>
    </p>
  );
}

export function JoinForm({ pupil, language }: Props): JSX.Element {
  const strings = liveStrings[language];
  const [door, setDoor] = useState<Door>();
  const [problem, setProblem] = useState('');
  const [isBusy, setIsBusy] = useState(false);
  const [inDoubt, setInDoubt] = useState<Admission>();
  const [isOpen, setIsOpen] = useState(true);
  const joined = pupil.value?.mustJoinAgain.value === false && pupil.value.membership;

  async function knock(): Promise<void> {
    const reply = await ask<Door>('GET', 'door');
    if (reply.ok) setDoor(reply.body);
    else setProblem(reply.problem[language]);
  }
  useEffect(() => void knock(), []);

  function enter(admission: Admission, fate?: Fate): void {
    setInDoubt(undefined);
    if (fate) signIn(admission, fate);
    setIsOpen(!fate);
  }

  async function join(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    if (storageTrouble() === 'denied') return setProblem(strings.noStorage);
    const { name, pin } = Object.fromEntries(new FormData(event.currentTarget));
    setIsBusy(true);
    const who = door?.list ? { pupilId: name } : { name };
    const reply = await ask<Admission>('POST', 'join', '', { ...who, pin });
    setIsBusy(false);
    setProblem(reply.ok ? '' : reply.problem[language]);
    // The teacher may have opened another class since the list was fetched.
    if (!reply.ok) return knock();
    const fate = plainFate(reply.body);
    if (fate) enter(reply.body, fate);
    else setInDoubt(reply.body);
  }

  return (
    <>
      <div role="status">{joined && <Joined name={joined.name} language={language} />}</div>
      {door && (isOpen || !joined) && (
        <form class="card live-form" onSubmit={join}>
          {joined && <p>{strings.notYou}</p>}
          {door.className && <h2>{door.className}</h2>}
          <label>
            {strings.name}
            <NameField door={door} language={language} />
          </label>
          <label>
            {strings.pin}
            <input
              type="password"
              name="pin"
              required
              inputMode="numeric"
              autocomplete="off"
              aria-describedby="about-pin"
            />
          </label>
          <p id="about-pin">{strings.aboutPin(PIN_DIGITS.fewest, PIN_DIGITS.most)}</p>
          <button type="submit" class="button primary" aria-disabled={isBusy}>
            {strings.join}
          </button>
        </form>
      )}
      <div role="alert">{problem && <p class="notice">{problem}</p>}</div>
      {problem && !door && (
        <button type="button" class="button" onClick={() => location.reload()}>
          {strings.tryAgain}
        </button>
      )}
      {inDoubt && (
        <WhoseWork
          name={inDoubt.name}
          language={language}
          onAnswer={(fate) => enter(inDoubt, fate)}
        />
      )}
    </>
  );
}
