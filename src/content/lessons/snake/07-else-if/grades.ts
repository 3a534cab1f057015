import type { Hue } from '#common/palette.ts';
import type { Words } from '#common/words.ts';
import type { grade } from './solution.ts';

export type Grade = ReturnType<typeof grade>;

export const GRADES: Record<Grade, { hue: Hue; name: Words }> = {
  excellent: { hue: 'green', name: { en: 'excellent', zh: '优秀' } },
  good: { hue: 'cyan', name: { en: 'good', zh: '良好' } },
  fair: { hue: 'yellow', name: { en: 'fair', zh: '中等' } },
  pass: { hue: 'orange', name: { en: 'pass', zh: '及格' } },
  fail: { hue: 'red', name: { en: 'fail', zh: '不及格' } },
};

/** Typed text as a score, or null when it is not a number from 0 to 100. */
export function readScore(typed: string): number | null {
  // A Chinese input method may type full-width digits, and 。 for the point.
  const tidy = typed.normalize('NFKC').replace('。', '.').trim();
  return /^\d+(\.\d*)?$/.test(tidy) && Number(tidy) <= 100 ? Number(tidy) : null;
}
