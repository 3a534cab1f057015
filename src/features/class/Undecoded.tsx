import type { JSX } from 'preact';
import { EncodingChoice } from '#components/site/EncodingChoice.tsx';
import { WORK_FILE_PROBLEMS } from '#storage/work-file-problems.ts';
import type { ClassStore } from './class-store.ts';

export function Undecoded({ store }: { store: ClassStore }): JSX.Element {
  const { language } = store.outline;
  const names = store.files.undecoded.value.map(({ name }) => name);
  return (
    <div class="notice class-question" data-undecoded>
      <p>
        <strong>{names.join(', ')}</strong> {WORK_FILE_PROBLEMS.encoding[language]}
      </p>
      <EncodingChoice language={language} onChoose={(encoding) => store.files.decodeAs(encoding)} />
    </div>
  );
}
