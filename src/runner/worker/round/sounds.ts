import { TICKS_PER_SECOND } from '#games/engine/game.ts';
import type { Note } from '#games/engine/sound.ts';
import { KIT_LIMITS } from '#kit/limits.ts';
import { OverLimit } from './over-limit.ts';

const FRAME_MS = 1000 / TICKS_PER_SECOND;

interface Planned {
  pitch: number;
  start: number;
  ms: number;
  hasBegun: boolean;
}

/** Hands each note out in the frame where it begins, so that a tune pauses with its game. */
export class Sounds {
  private notes: Planned[] = [];

  get isIdle(): boolean {
    return this.notes.length === 0;
  }

  add(pitch: number, start: number, ms: number): void {
    if (this.notes.length >= KIT_LIMITS.notes) throw new OverLimit('notes');
    this.notes.push({ pitch, start, ms, hasBegun: false });
  }

  take(now: number): Note[] {
    if (this.isIdle) return [];
    const due = this.notes.filter(({ start, hasBegun }) => !hasBegun && start < now + FRAME_MS);
    for (const note of due) note.hasBegun = true;
    this.notes = this.notes.filter(({ start, ms }) => start + ms > now + FRAME_MS);
    return due.map(({ pitch, start, ms }) => ({
      pitch,
      at: Math.max(0, start - now) / 1000,
      seconds: ms / 1000,
      wave: 'square',
    }));
  }
}
