import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Language, Words } from '#common/words.ts';
import { FileDrop } from '#components/classroom/Intake.tsx';
import { EncodingChoice } from '#components/site/EncodingChoice.tsx';
import { roomStrings } from '#content/strings/room.ts';
import { readListFile } from '#storage/live/class-list-file.ts';
import { parseClassList } from '#storage/live/class-list.ts';
import { labelsOf, type Listed } from '#storage/live/names.ts';
import type { Encoding } from '#storage/text-file.ts';

interface Props {
  language: Language;
  /** Says whether the list was taken. */
  onList(list: Listed[]): Promise<boolean>;
}

/** A pasted or loaded list, shown as it was understood before anything is made of it. */
export function ListIntake({ language, onList }: Props): JSX.Element {
  const strings = roomStrings[language];
  const [text, setText] = useState('');
  const [fileProblem, setFileProblem] = useState<Words>();
  const [garbled, setGarbled] = useState<File>();
  const reading = useMemo(() => (text.trim() ? parseClassList(text) : undefined), [text]);
  const problem = fileProblem ?? (reading?.ok === false ? reading.problem : undefined);

  function take(typed: string): void {
    setText(typed);
    setFileProblem(undefined);
    setGarbled(undefined);
  }

  async function load(file: File, encoding?: Encoding): Promise<void> {
    const loaded = await readListFile(file, encoding);
    take(loaded.ok && !loaded.isGarbled ? loaded.text : '');
    if (!loaded.ok) setFileProblem(loaded.problem);
    else if (loaded.isGarbled) setGarbled(file);
  }

  async function add(list: Listed[]): Promise<void> {
    // Another list may have been pasted while this one was on its way.
    if (await onList(list)) setText((now) => (now === text ? '' : now));
  }

  return (
    <section class="card classroom-card">
      <h2>{strings.listTitle}</h2>
      <label>
        {strings.pasteList}
        <textarea
          name="list"
          rows={5}
          spellcheck={false}
          value={text}
          onInput={(event) => take(event.currentTarget.value)}
        />
      </label>
      <FileDrop
        choose={strings.chooseList}
        orDrop={strings.orDrop}
        onFiles={([file]) => load(file)}
      />
      <div role="alert">{problem && <p class="notice">{problem[language]}</p>}</div>
      {garbled && (
        <div class="notice">
          <EncodingChoice language={language} onChoose={(encoding) => load(garbled, encoding)} />
        </div>
      )}
      {reading?.ok && (
        <>
          <p class="classroom-buttons">
            <button
              type="button"
              class="button primary"
              data-action="add-list"
              onClick={() => add(reading.list)}
            >
              {strings.addList(reading.list.length)}
            </button>
            <small>{strings.aboutAdding}</small>
          </p>
          <ul class="class-preview" tabIndex={0} aria-label={strings.listTitle}>
            {labelsOf(reading.list).map((label) => (
              <li>{label}</li>
            ))}
          </ul>
          {reading.skipped.length > 0 && (
            <p class="classroom-quiet class-origin">
              {strings.skipped} {reading.skipped.join(' | ')}
            </p>
          )}
        </>
      )}
    </section>
  );
}
