import { currentAddress, IS_OFFLINE } from '#browser/address.ts';
import type { EditorOptions } from './editor.ts';
import { whenQuiet } from './quiet.ts';
import type { Mount } from './surface.ts';

const QUIET_BEFORE_DOWNLOAD = 2500;
const QUIET_BEFORE_SWAP = 400;

function wantsMonaco(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return (
    !IS_OFFLINE &&
    new URLSearchParams(currentAddress().query).get('editor') !== 'light' &&
    !matchMedia('(pointer: coarse), (max-width: 699px)').matches &&
    !connection?.saveData &&
    // Monaco is written for recent browsers. This came with Chrome 119 and Firefox 121.
    'withResolvers' in Promise
  );
}

interface Upgrade {
  options: EditorOptions;
  signal: AbortSignal;
  isComposing(): boolean;
  swap(mount: Mount): void;
}

/** On a desktop, fetches Monaco once nothing else needs the network, and swaps it in at a pause. */
export async function upgrade({ options, signal, isComposing, swap }: Upgrade): Promise<void> {
  if (options.staysLight || !wantsMonaco()) return;
  const isBusy = (): boolean =>
    document.readyState !== 'complete' || !!options.isBusy?.() || isComposing();

  await whenQuiet(QUIET_BEFORE_DOWNLOAD, isBusy, signal);
  try {
    const { prepareMonaco } = await import('./monaco/mount.ts');
    const mount = await prepareMonaco(options, signal);
    await whenQuiet(QUIET_BEFORE_SWAP, isBusy, signal);
    swap(mount);
  } catch (error) {
    if (signal.aborted) return;
    // The reader loses nothing that a lesson needs, so only the console hears of it.
    console.warn('Monaco did not load, so the light editor stays.', error);
  }
}
