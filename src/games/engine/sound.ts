export interface Note {
  /** Counted in semitones: 60 is middle C. */
  pitch: number;
  /** Seconds from the start of the sound. */
  at: number;
  seconds: number;
  wave: 'sine' | 'triangle' | 'square';
}

/** Notes played one after another. A pitch of 0 is a rest. */
export function melody(
  pitches: number[],
  seconds: number,
  wave: Note['wave'] = 'triangle',
): Note[] {
  return pitches.map((pitch, index) => ({ pitch, at: index * seconds, seconds, wave }));
}
