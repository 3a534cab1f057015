import type { JSX } from 'preact';
import { titleOf } from '#components/classroom/outline.ts';
import { Prose } from '#components/site/Prose.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import { roomStrings } from '#content/strings/room.ts';
import type { ClassStore } from '../class-store.ts';
import { mistakesIn, type CommonMistake } from '../common-mistakes.ts';
import type { Pupil } from '../pupil.ts';
import type { LiveFeed } from './live-feed.ts';
import { stuckAmong, unfinished, whereIs } from './whereabouts.ts';

const MOST_SHOWN = 60;

interface PanelProps {
  name: 'help' | 'stuck' | 'mistakes' | 'missing';
  store: ClassStore;
  items: JSX.Element[];
}

/** Its height is fixed, so that the table does not move under the teacher's pointer. */
function Panel({ name, store, items }: PanelProps): JSX.Element {
  const { title, none } = roomStrings[store.outline.language].panels[name];
  return (
    <section class="card" data-now={name} data-any={items.length > 0 || undefined}>
      <h2>
        {title} {items.length > 0 && <b>{items.length}</b>}
      </h2>
      <ul tabIndex={0} aria-label={title}>
        {items.length > 0 ? items.slice(0, MOST_SHOWN) : <li class="classroom-quiet">{none}</li>}
      </ul>
    </section>
  );
}

function mistakesNow(pupils: Pupil[]): (CommonMistake & { exerciseId: string })[] {
  const atWork = new Map<string, Pupil[]>();
  for (const pupil of pupils) {
    for (const [id] of unfinished(pupil)) atWork.set(id, [...(atWork.get(id) ?? []), pupil]);
  }
  return [...atWork]
    .flatMap(([exerciseId, some]) =>
      mistakesIn(some, exerciseId).map((each) => ({ ...each, exerciseId })),
    )
    .sort((a, b) => b.pupils.length - a.pupils.length);
}

/** Who needs the teacher, at a glance. */
export function Now({ store, room }: { store: ClassStore; room: LiveFeed }): JSX.Element {
  const { outline } = store;
  const { language } = outline;
  const strings = roomStrings[language];
  const pupils = store.pupils.value;
  if (pupils.length === 0) return <p class="notice">{strings.nobodyYet}</p>;

  const opener = (text: string, pupil: Pupil, exerciseId?: string): JSX.Element =>
    exerciseId ? (
      <button type="button" class="class-link" onClick={() => store.open(pupil, exerciseId)}>
        {text}
      </button>
    ) : (
      <strong>{text}</strong>
    );
  const askedAt = ({ presence }: Pupil): number => presence?.askedAt ?? 0;
  const help = pupils
    .filter(askedAt)
    .sort((a, b) => askedAt(a) - askedAt(b))
    .map((pupil) => (
      <li key={pupil.key}>
        <button
          type="button"
          class="button"
          data-action="helped"
          onClick={() => void room.line.command({ do: 'helped', pupilId: pupil.key })}
        >
          {strings.helped}
        </button>
        {opener(pupil.label, pupil, unfinished(pupil).at(0)?.[0])}
        <small>{whereIs(pupil, outline)}</small>
      </li>
    ));
  const stuck = stuckAmong(pupils).map(({ pupil, exerciseId, failedRuns }) => (
    <li key={pupil.key + exerciseId}>
      {opener(pupil.label, pupil, exerciseId)} {strings.failedRuns(failedRuns)}
      <small>{titleOf(outline, exerciseId)}</small>
    </li>
  ));
  const mistakes = mistakesNow(pupils).map(({ message, pupils: some, exerciseId }) => (
    <li>
      {opener(classStrings[language].pupils(some.length), some[0], exerciseId)}{' '}
      <Prose text={message} language={language} />
      <small>{titleOf(outline, exerciseId)}</small>
    </li>
  ));
  const missing = pupils
    .filter(({ presence }) => !presence)
    .map(({ key, label }) => <li key={key}>{label}</li>);
  return (
    <div class="class-now">
      <Panel name="help" store={store} items={help} />
      <Panel name="stuck" store={store} items={stuck} />
      <Panel name="mistakes" store={store} items={mistakes} />
      <Panel name="missing" store={store} items={missing} />
    </div>
  );
}
