import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { lineMarkup } from '#components/code/line-markup.ts';
import { Prose } from '#components/site/Prose.tsx';
import { helpStrings } from '#content/strings/help.ts';
import { indentationOf } from './code-lines.ts';
import { differingLines } from './differences.ts';
import './help.css';

interface Props {
  solution: string;
  attempt: string;
  language: Language;
}

/** The model answer, to read beside the editor. It never touches the reader's own code. */
export function Solution({ solution, attempt, language }: Props): JSX.Element {
  const strings = helpStrings[language];
  const lines = solution.trimEnd().split('\n');
  const markup = lineMarkup(lines.map((line) => line.trimStart()).join('\n'));
  const differs = differingLines(solution, attempt);
  const count = differs.filter(Boolean).length;
  return (
    <div class="model-answer">
      <div class="model-answer-lines code" role="group" aria-label={strings.solution}>
        {lines.map((line, index) => (
          <div class={differs[index] ? 'line differs' : 'line'}>
            {differs[index] && <span class="visually-hidden">{strings.differs}</span>}
            <code
              class="help-code"
              translate={false}
              style={{ '--indentation': indentationOf(line) }}
              dangerouslySetInnerHTML={{ __html: ' '.repeat(indentationOf(line)) + markup[index] }}
            />
          </div>
        ))}
      </div>
      <p class="help-note">
        <Prose text={count > 0 ? strings.differences(count) : strings.same} language={language} />
      </p>
    </div>
  );
}
