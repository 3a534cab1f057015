import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatTime } from '#common/format-time.ts';
import { titleOf } from '#components/classroom/outline.ts';
import { CodePreview } from '#components/code/CodePreview.tsx';
import { myWorkStrings } from '#content/strings/my-work.ts';
import type { Difference, Side } from '#storage/restore.ts';
import type { MyWorkStore } from './my-work-store.ts';

const SIDES: Side[] = ['here', 'file'];

function Choice({
  store,
  difference,
}: {
  store: MyWorkStore;
  difference: Difference;
}): JSX.Element {
  const { language } = store.outline;
  const strings = myWorkStrings[language];
  const [chosen, setChosen] = useState<Side>('here');
  const { kind, id, ruleName = '' } = difference;
  const part = { lesson: '', game: '', rule: strings.ownRule(ruleName), memory: strings.memory }[
    kind
  ];
  const title = kind === 'game' ? store.work.value?.games[id]?.title : titleOf(store.outline, id);

  function choose(side: Side): void {
    difference.choose(side);
    setChosen(side);
    store.refresh();
  }

  return (
    <fieldset class="difference">
      <legend>{[title, part].filter(Boolean).join(' · ')}</legend>
      {SIDES.map((side) => (
        <div class="version" data-side={side}>
          <p class="version-head">
            <strong>{strings.sides[side]}</strong>
            <small>{formatTime(difference[side].at, language)}</small>
            <button
              type="button"
              class={side === chosen ? 'button primary' : 'button'}
              aria-pressed={side === chosen}
              onClick={() => choose(side)}
            >
              {side === chosen ? strings.inUse : strings.use}
            </button>
          </p>
          <CodePreview code={difference[side].text} />
        </div>
      ))}
    </fieldset>
  );
}

export function Differences({ store }: { store: MyWorkStore }): JSX.Element | null {
  const strings = myWorkStrings[store.outline.language];
  const loading = store.loading.value;
  if (loading?.kind !== 'loaded' || loading.differences.length === 0) return null;
  return (
    <section class="card classroom-card" key={store.turn.value}>
      <h2>{strings.differencesTitle}</h2>
      <p>{strings.differencesAbout}</p>
      {loading.differences.map((difference) => (
        <Choice store={store} difference={difference} />
      ))}
    </section>
  );
}
