import type { Hue } from '#common/palette.ts';
import type { Words } from '#common/words.ts';
import type { bmiBand } from './solution.ts';

export type Band = ReturnType<typeof bmiBand>;

/** From the lowest to the highest. */
export const BANDS: Record<Band, { hue: Hue; name: Words }> = {
  underweight: { hue: 'blue', name: { en: 'underweight', zh: '体重过低' } },
  normal: { hue: 'green', name: { en: 'normal', zh: '体重正常' } },
  overweight: { hue: 'yellow', name: { en: 'overweight', zh: '超重' } },
  obese: { hue: 'purple', name: { en: 'obese', zh: '肥胖' } },
};

/** Where each band after the first begins, for adults. */
export const CUTS = { china: [18.5, 24, 28], who: [18.5, 25, 30] };

export function bmiOf(kg: number, metres: number): number {
  return kg / (metres * metres);
}

/** Rounded, but never up on to a cut: 23.99 must not read 24.0 beside the band below 24. */
export function bmiText(bmi: number): string {
  const rounded = Math.round(bmi * 10) / 10;
  const reachesCut = rounded > bmi && Object.values(CUTS).flat().includes(rounded);
  return (reachesCut ? rounded - 0.1 : rounded).toFixed(1);
}

export function bandBy(cuts: number[], bmi: number): Band {
  return (Object.keys(BANDS) as Band[])[cuts.filter((cut) => bmi >= cut).length];
}
