import { h, type JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import type { Language } from '#common/words.ts';
import { lineMarkup } from '#components/code/line-markup.ts';
import { RunButton } from '#components/example/RunButton.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { referenceStrings } from '#content/strings/reference.ts';
import type { EntryData } from './entry-data.ts';

interface Props {
  entry: EntryData;
  language: Language;
}

function Example({ code, language }: { code: string; language: Language }): JSX.Element {
  return h(
    'tgl-example',
    { class: 'listing' },
    <pre class="code" translate={false}>
      <code dangerouslySetInnerHTML={{ __html: lineMarkup(code).join('\n') }} />
    </pre>,
    <RunButton language={language} />,
  );
}

/** All of an entry but its title. The page and the dialog both show it. */
export function EntryBody({ entry, language }: Props): JSX.Element {
  const strings = referenceStrings[language];
  const { what, example, mistake, scratch, python, lesson } = entry;
  return (
    <>
      <p class="entry-what">
        <Prose text={what} language={language} />
      </p>
      {example && <Example code={example} language={language} />}
      <dl class="entry-facts">
        {mistake && (
          <>
            <dt>{strings.mistake}</dt>
            <dd>
              <Prose text={mistake} language={language} />
            </dd>
            <dt>Scratch</dt>
            <dd>{scratch ?? strings.noBlock}</dd>
          </>
        )}
        {python && (
          <>
            <dt>Python</dt>
            <dd>
              <code translate={false}>{python}</code>
            </dd>
          </>
        )}
        <dt>{strings.taughtIn}</dt>
        <dd>
          <a href={hrefTo(`${language}/${lesson.id}/`)}>
            <Prose text={lesson.title} language={language} />
          </a>
        </dd>
      </dl>
    </>
  );
}
