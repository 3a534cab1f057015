import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { lineMarkup } from '#components/code/line-markup.ts';
import { editorStrings } from '#content/strings/editor.ts';
import { escapeMarkup } from '#render/escape.ts';

interface Props {
  code: string;
  language: Language;
  /** Tells apart several editors on one page. */
  id: string;
}

// For text typed before the scripts arrive, which the coloured lines behind it do not have.
const NOTE_TYPING = "this.dataset.typed = ''";
const SYMBOLS = [...`()[]{};=<>+-.,*/%!&|:'?`];

/** As text, since the light editor changes all of it behind Preact's back. */
function sheetMarkup({ code, language, id }: Props): string {
  const lines = lineMarkup(code).map((line) => `<div class="line">${line}</div>`);
  const plain =
    'wrap="off" autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false"';
  const named = `aria-label="${editorStrings[language].label}" aria-describedby="${id}-to-leave"`;
  // HTML drops one newline at the start of a textarea.
  return `<div class="editor-lines" aria-hidden="true">${lines.join('')}</div><textarea data-editor ${named} ${plain} oninput="${NOTE_TYPING}">\n${escapeMarkup(code)}</textarea>`;
}

/** What `createEditor` brings to life. */
export function EditorMarkup(props: Props): JSX.Element {
  const strings = editorStrings[props.language];
  const toLeave = strings.toLeave.replace(/`(\w+)`/g, '<kbd translate="no">$1</kbd>');
  return (
    <div class="editor">
      <div class="editor-view">
        <div class="editor-light code" translate={false}>
          <div class="editor-sheet" dangerouslySetInnerHTML={{ __html: sheetMarkup(props) }} />
        </div>
        <p
          class="editor-to-leave"
          id={`${props.id}-to-leave`}
          dangerouslySetInnerHTML={{ __html: toLeave }}
        />
      </div>
      <div class="editor-strays" role="status" />
      <div class="editor-keys" role="group" aria-label={strings.symbolKeys} translate={false}>
        <button type="button" data-key="undo">
          {strings.undo}
        </button>
        <button type="button" data-key="indent">
          {strings.indent}
        </button>
        {SYMBOLS.map((symbol) => (
          <button type="button" data-key={symbol}>
            {symbol}
          </button>
        ))}
      </div>
    </div>
  );
}
