import type { Words } from '#common/words.ts';
import type { Control } from '#games/engine/scene.ts';

/** At 'step' the game rests after each move, so only a key or the single-step button moves it. */
export type Pace = 'step' | 'slow' | 'fast';

/**
 * 'fast' is the article's own pace: a beat every 100 ms. 'step' is long enough that ticks still
 * on their way when the game comes to rest never add up to a beat.
 */
export const BEAT_TICKS = { step: 48, slow: 24, fast: 6 };
export const SLIDE_TICKS = 6;

const NAMES: Record<Pace, Words> = {
  step: { en: 'One step a key', zh: '按一下走一步' },
  slow: { en: 'Slow', zh: '慢速' },
  fast: { en: 'Fast', zh: '快速' },
};

export function isPace(value: string): value is Pace {
  return Object.hasOwn(NAMES, value);
}

export function paceControl(pace: Pace): Control {
  const options = Object.entries(NAMES).map(([value, label]) => ({ value, label }));
  return { kind: 'choice', name: 'pace', label: { en: 'Pace', zh: '节奏' }, value: pace, options };
}
