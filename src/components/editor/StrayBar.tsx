import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { editorStrings } from '#content/strings/editor.ts';
import type { Stray } from '#runner/compiler/compile/punctuation.ts';

const MOST_NAMED = 3;

interface Props {
  strays: Stray[];
  language: Language;
  onMend(): void;
}

/** Names the characters that only look like code, and offers to mend them. */
export function StrayBar({ strays, language, onMend }: Props): JSX.Element | null {
  if (strays.length === 0) return null;
  const strings = editorStrings[language];
  const kinds = [...new Map(strays.map((stray) => [stray.name.en, stray])).values()];
  return (
    <>
      <span>
        {strings.strays}
        {kinds.slice(0, MOST_NAMED).map(({ name, found, replacement }, index) => (
          <>
            {index > 0 && strings.separator}
            {name[language]}
            {replacement.trim() && [' ', <code translate={false}>{found}</code>]}
          </>
        ))}
        {kinds.length > MOST_NAMED && strings.more(kinds.length - MOST_NAMED)}
      </span>
      <button
        type="button"
        class="button"
        // The caret stays in the code, and a phone's keyboard stays open.
        onMouseDown={(event) => event.preventDefault()}
        onClick={onMend}
      >
        {strings.mend}
      </button>
    </>
  );
}
