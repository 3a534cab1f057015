import type { JSX } from 'preact';
import { say, type Label, type Language } from '#common/words.ts';
import { inlineCode } from './inline-code.ts';

/** Words in the reader's language, with `backticks` shown as code. */
export function Prose({ text, language }: { text: Label; language: Language }): JSX.Element {
  return <span dangerouslySetInnerHTML={{ __html: inlineCode(say(text, language)) }} />;
}
