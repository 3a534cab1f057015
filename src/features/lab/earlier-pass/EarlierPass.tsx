import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Words } from '#common/words.ts';
import { Prose } from '#components/site/Prose.tsx';
import { earlierPassStrings } from '#content/strings/earlier-pass.ts';
import { readRecord } from '#storage/exercise-record.ts';
import type { Lab } from '../lab.ts';
import { Next } from '../Next.tsx';
import './earlier-pass.css';
import { recheck } from './recheck.ts';

/** What today's checks find in code that once passed. Code that passed on this visit is known. */
function useMissed(lab: Lab, code: string | undefined): Words | undefined {
  const [found, setFound] = useState<{ code: string; missed?: Words }>();
  const isDue = lab.ready.value && code !== undefined && code !== lab.lastPassed;
  useEffect(() => {
    if (isDue) void recheck(lab, code).then((missed) => setFound({ code, missed }));
  }, [isDue, code]);
  return found?.code === code ? found?.missed : undefined;
}

/** For an exercise that has been passed, until the next Run. */
export function EarlierPass({ lab }: { lab: Lab }): JSX.Element {
  const { language } = lab;
  const strings = earlierPassStrings[language];
  const { passedCode } = readRecord(lab.exercise.id);
  const missed = useMissed(lab, passedCode);
  const place = passedCode === lab.code.value ? 'inEditor' : 'inHistory';
  const passed = passedCode === undefined ? strings.byPuzzle : strings.passed[place];
  const text = missed ? strings.lapsed[place](missed[language]) : passed;
  return (
    <div class="earlier-pass" data-lapsed={missed && ''}>
      <p class={missed && 'notice'}>
        <Prose text={text} language={language} />
      </p>
      <p class="verdict-onwards">
        <Next display={lab} />
      </p>
    </div>
  );
}
