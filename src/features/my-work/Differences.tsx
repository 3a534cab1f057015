import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { when } from '#common/format-time.ts';
import { titleOf } from '#components/classroom/outline.ts';
import { KeptCode } from '#components/code/CodePreview.tsx';
import { myWorkStrings } from '#content/strings/my-work.ts';
import type { Difference, Side } from '#storage/restore.ts';
import type { Desk } from './my-work-store.ts';

const SIDES: Side[] = ['here', 'file'];

function Choice({ desk, difference }: { desk: Desk; difference: Difference }): JSX.Element {
  const { language } = desk.outline;
  const strings = myWorkStrings[language];
  const [chosen, setChosen] = useState<Side>('here');
  const { kind, id, ruleName = '' } = difference;
  const part = { lesson: '', rule: strings.ownRule(ruleName), memory: strings.memory }[kind];

  function choose(side: Side): void {
    difference.choose(side);
    setChosen(side);
    desk.refresh();
  }

  return (
    <fieldset class="difference">
      <legend>{[titleOf(desk.outline, id), part].filter(Boolean).join(' · ')}</legend>
      {SIDES.map((side) => (
        <div class="version" data-side={side}>
          <p class="version-head">
            <strong>{strings.sides[side]}</strong>
            <small>{when(difference[side].at, language)}</small>
            <button
              type="button"
              class={side === chosen ? 'button primary' : 'button'}
              aria-pressed={side === chosen}
              onClick={() => choose(side)}
            >
              {side === chosen ? strings.inUse : strings.use}
            </button>
          </p>
          <KeptCode code={difference[side].text} />
        </div>
      ))}
    </fieldset>
  );
}

export function Differences({ desk }: { desk: Desk }): JSX.Element | null {
  const strings = myWorkStrings[desk.outline.language];
  const loading = desk.loading.value;
  if (loading?.kind !== 'loaded' || loading.differences.length === 0) return null;
  return (
    <section class="card classroom-card" key={desk.turn.value}>
      <h2>{strings.differencesTitle}</h2>
      <p>{strings.differencesAbout}</p>
      {loading.differences.map((difference) => (
        <Choice desk={desk} difference={difference} />
      ))}
    </section>
  );
}
