import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { lineMarkup } from '#components/code/line-markup.ts';
import { whereStrings } from '#content/strings/where.ts';
import { lineFinder } from '#runner/compiler/compile/lines.ts';
import type { Edit } from '#runner/compiler/edits/edit.ts';
import { findEditInTime, type Found } from '#runner/host/find-edit.ts';
import { afterEdit, beforeEdit, type Excerpt } from './excerpt.ts';
import type { WhereProps } from './ShowWhere.tsx';
import './where.css';

function Lines({ code, marked }: Excerpt): JSX.Element {
  const __html = lineMarkup(code, marked).join('\n');
  return <pre class="where-code" translate={false} dangerouslySetInnerHTML={{ __html }} />;
}

interface PlaceProps {
  source: string;
  edit: Edit;
  language: Language;
}

const lineOf = (source: string, edit: Edit): number => lineFinder(source)(edit.place.start);

function Place({ source, edit, language }: PlaceProps): JSX.Element {
  const strings = whereStrings[language];
  return (
    <>
      <p>{strings.found(lineOf(source, edit))}</p>
      <Lines {...beforeEdit(source, edit)} />
      <details>
        <summary data-action="show-change">{strings.showChange}</summary>
        <Lines {...afterEdit(source, edit)} />
        <p class="where-why">{strings.why}</p>
      </details>
    </>
  );
}

function useSearch({ lab, result: { source } }: WhereProps): Found | undefined {
  const [found, setFound] = useState<Found>();
  useEffect(() => {
    const { task, solution } = lab.exercise;
    const worker = lab.sandbox.fresh();
    let isWanted = true;
    const search = lab.orGiveNotice(() => findEditInTime(worker, { source, task, solution }));
    void search.then((outcome = 'unfinished') => {
      lab.sandbox.warmUp();
      if (!isWanted) return;
      setFound(outcome);
      if (typeof outcome !== 'object') return;
      lab.markLine(lineOf(source, outcome), source);
      lab.store.markSawHint();
    });
    return () => {
      isWanted = false;
      worker.close();
    };
  }, []);
  return found;
}

/** Searches for one small edit that passes, and says what came of it. */
export function Where(props: WhereProps): JSX.Element {
  const { language } = props.lab;
  const found = useSearch(props);
  const note = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone. A reader who has moved on since is left in peace.
  useEffect(() => {
    if (document.activeElement === document.body) note.current?.focus({ preventScroll: true });
    if (document.activeElement === note.current) note.current?.scrollIntoView({ block: 'nearest' });
  }, [found]);
  const state = typeof found === 'object' ? 'found' : (found ?? 'searching');
  return (
    <div class="where" data-where={state} tabIndex={-1} ref={note}>
      {typeof found === 'object' ? (
        <Place source={props.result.source} edit={found} language={language} />
      ) : (
        <p>{whereStrings[language][found ?? 'searching']}</p>
      )}
    </div>
  );
}
