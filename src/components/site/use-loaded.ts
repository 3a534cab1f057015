import type { Signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';

/** A module that is fetched when the component first shows. `failed` is set if it cannot be. */
export function useLoaded<Module>(
  load: () => Promise<Module>,
  failed: Signal<boolean>,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => void load().then(setModule, () => (failed.value = true)), []);
  return module;
}
