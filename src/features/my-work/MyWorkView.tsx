import type { JSX } from 'preact';
import { StorageNotice } from '#components/site/StorageNotice.tsx';
import { Contents } from './Contents.tsx';
import { Differences } from './Differences.tsx';
import { HandIn } from './HandIn.tsx';
import { Load } from './Load.tsx';
import type { Desk } from './my-work-store.ts';
import { NextPupil } from './NextPupil.tsx';

export function MyWorkView({ desk }: { desk: Desk }): JSX.Element {
  return (
    <>
      <StorageNotice language={desk.outline.language} />
      <div class="my-actions">
        <HandIn key={desk.turn.value} desk={desk} />
        <Load desk={desk} />
        <NextPupil desk={desk} />
      </div>
      <Differences desk={desk} />
      <Contents desk={desk} />
    </>
  );
}
