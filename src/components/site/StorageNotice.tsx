import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { draftStrings } from '#content/strings/drafts.ts';
import { hasWorkAtRisk, onWrite, storageTrouble, type Trouble } from '#storage/store.ts';

/** Shown while the browser is not keeping the reader's work. Leaving then asks first. */
export function StorageNotice({ language }: { language: Language }): JSX.Element | null {
  const [trouble, setTrouble] = useState<Trouble>();
  useEffect(() => {
    const look = (): void => setTrouble(storageTrouble());
    look();
    return onWrite(look);
  }, []);
  useEffect(() => {
    if (!trouble) return undefined;
    const ask = (event: BeforeUnloadEvent): void => {
      if (!hasWorkAtRisk()) return;
      event.preventDefault();
      // Chrome before 119 asks only when this is set.
      event.returnValue = true;
    };
    // Fetched now, in case the network has gone by the time it is needed.
    import('#components/work/save-work.ts').catch(() => undefined);
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, [trouble]);
  if (!trouble) return null;

  const strings = draftStrings[language];
  const save = async (): Promise<unknown> =>
    (await import('#components/work/save-work.ts')).saveWorkFile();
  return (
    <p class="notice notice-bar" role="alert" data-storage={trouble}>
      <span>{strings.trouble[trouble]}</span>
      <button type="button" class="button" onClick={() => void save()}>
        {strings.saveFile}
      </button>
    </p>
  );
}
