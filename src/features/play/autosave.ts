import type { GameDriver } from '#components/game/driver.ts';
import type { GameEvent, Stored } from '#games/engine/game.ts';
import type { Timeline } from '#games/engine/timeline.ts';
import type { Frame, GameSession } from '#runner/host/game-session.ts';
import { beats, readGameMemory, remembersBest, writeGameMemory } from '#storage/game-memory.ts';
import { storageTrouble } from '#storage/store.ts';

type Driver = Pick<GameDriver<Frame, GameSession>, 'session' | 'open' | 'redraw'>;

/** Keeps a game's best score or position in storage, across rewinds, other rules and other tabs. */
export class Autosave {
  private readonly course: string;
  private readonly fileId: number | undefined;
  private readonly driver: Driver;
  /** Whether the rules now in charge are those that the memory belongs to. */
  private readonly counts: () => boolean;
  /** What storage held when this page last looked. */
  private seen: string | undefined;
  private last: { timeline: Timeline; memory: string } | undefined;
  /** Games that are never saved: other rules had a hand in them, or storage has moved on. */
  private readonly spoilt = new WeakSet<Timeline>();
  /** The game that is already being replaced by a fresh one. */
  private leaving: Timeline | undefined;

  constructor(game: { course: string; fileId?: number }, driver: Driver, counts: () => boolean) {
    this.course = game.course;
    this.fileId = game.fileId;
    this.driver = driver;
    this.counts = counts;
    this.seen = this.read();
    driver.session.stored = () => this.stored();
  }

  private read(): string | undefined {
    return readGameMemory(this.course, this.fileId);
  }

  opening(): GameEvent[] {
    return this.seen ? [{ type: 'recall', memory: this.seen }] : [];
  }

  private stored(): Stored {
    return { memory: this.seen ?? '', isSaving: this.counts() && !storageTrouble() };
  }

  onFrame({ memory }: Frame): void {
    const { timeline, replaying } = this.driver.session;
    if (!timeline) return;
    // Looking back at a position does not make it the saved one.
    const isLookingBack = replaying && !remembersBest(this.course);
    if (!this.counts()) this.spoilt.add(timeline);
    else if (this.spoilt.has(timeline)) this.leave();
    else if (memory !== undefined && !isLookingBack) this.save(timeline, memory);
  }

  private save(timeline: Timeline, memory: string): void {
    // Opening a game changes nothing, so two open tabs never take turns to write.
    const hasChanged = timeline === this.last?.timeline && memory !== this.last.memory;
    this.last = { timeline, memory };
    if (!hasChanged) return;
    this.follow();
    if (this.spoilt.has(timeline)) return;
    const wasSaving = this.stored().isSaving;
    writeGameMemory(this.course, memory, this.fileId);
    this.seen = this.read();
    // The frame on show was drawn before the browser refused.
    if (wasSaving !== this.stored().isSaving) this.driver.redraw();
  }

  /** Catches up with another tab, which may have played on or made way for the next pupil. */
  follow(): void {
    const [before, now] = [this.seen, this.read()];
    if (now === before) return;
    this.seen = now;
    if (beats(this.course, now, before) || !this.counts()) this.driver.redraw();
    else this.leave();
  }

  private leave(): void {
    const { timeline } = this.driver.session;
    if (timeline && timeline === this.leaving) return;
    if (timeline) this.spoilt.add(timeline);
    this.leaving = timeline;
    void this.driver.open();
  }
}
