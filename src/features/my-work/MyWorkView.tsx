import type { JSX } from 'preact';
import { StorageNotice } from '#components/site/StorageNotice.tsx';
import { Contents } from './Contents.tsx';
import { Differences } from './Differences.tsx';
import { HandIn } from './HandIn.tsx';
import { Load } from './Load.tsx';
import type { MyWorkStore } from './my-work-store.ts';
import { NextPupil } from './NextPupil.tsx';

export function MyWorkView({ store }: { store: MyWorkStore }): JSX.Element {
  return (
    <>
      <StorageNotice language={store.outline.language} />
      <div class="my-actions">
        <HandIn key={store.turn.value} store={store} />
        <Load store={store} />
        <NextPupil store={store} />
      </div>
      <Differences store={store} />
      <Contents store={store} />
    </>
  );
}
