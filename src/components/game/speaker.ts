import type { Note } from '#games/engine/sound.ts';

const LOUDNESS = { sine: 0.16, triangle: 0.16, square: 0.05 };
const MUSIC_LOUDNESS = 0.4;

/** Synthesises notes. It makes no audio context until there is something to hear. */
export class Speaker {
  private context: AudioContext | undefined;

  private open(): AudioContext {
    return (this.context ??= new AudioContext());
  }

  /** Call it from a click or a key. Safari keeps a context silent until it is resumed in one. */
  wake(): void {
    const context = this.open();
    if (context.state !== 'running') void context.resume();
  }

  private schedule(notes: Note[], start: number, output: AudioNode): void {
    const context = this.open();
    for (const { pitch, at, seconds, wave } of notes) {
      if (pitch === 0 || seconds <= 0) continue;
      const frequency = 440 * 2 ** ((pitch - 69) / 12);
      const tone = new OscillatorNode(context, { type: wave, frequency });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setValueAtTime(0, start + at);
      volume.gain.linearRampToValueAtTime(LOUDNESS[wave], start + at + 0.008);
      volume.gain.exponentialRampToValueAtTime(0.001, start + at + seconds + 0.03);
      tone.connect(volume).connect(output);
      tone.start(start + at);
      tone.stop(start + at + seconds + 0.03);
    }
  }

  play(notes: Note[]): void {
    if (notes.length > 0) this.schedule(notes, this.open().currentTime, this.open().destination);
  }

  /** Plays a tune round and round, until the returned function is called. */
  loop(tune: Note[]): () => void {
    const context = this.open();
    const output = new GainNode(context, { gain: MUSIC_LOUDNESS });
    output.connect(context.destination);
    const length = Math.max(1, ...tune.map(({ at, seconds }) => at + seconds));
    let next = context.currentTime;
    const keepAhead = (): void => {
      if (next > context.currentTime + 1) return;
      next = Math.max(next, context.currentTime);
      this.schedule(tune, next, output);
      next += length;
    };
    keepAhead();
    const timer = setInterval(keepAhead, 400);
    return () => {
      clearInterval(timer);
      output.disconnect();
    };
  }

  dispose(): void {
    void this.context?.close();
  }
}
