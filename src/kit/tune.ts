const REST = '-';
const NOTE = /^([A-G])([#b]?)([0-8])$/;
/** Each letter is at its number of semitones above C. */
const SCALE = 'C.D.EF.G.A.B';

export function wordsOf(tune: string): string[] {
  return tune.split(/\s+/).filter(Boolean);
}

/** In semitones, with middle C at 60. A rest is 0, and anything else is undefined. */
export function pitchOf(word: string): number | undefined {
  if (word === REST) return 0;
  const [, letter, sign, octave] = NOTE.exec(word) ?? [];
  if (!letter) return undefined;
  const shift = sign === '#' ? 1 : sign === 'b' ? -1 : 0;
  return 12 * (Number(octave) + 1) + SCALE.indexOf(letter) + shift;
}

export function isTune(value: unknown): value is string {
  return typeof value === 'string' && wordsOf(value).every((word) => pitchOf(word) !== undefined);
}
