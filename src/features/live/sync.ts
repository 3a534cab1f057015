import { signal } from '@preact/signals';
import { GATHER_MS } from '#common/class-limits.ts';
import type { Words } from '#common/words.ts';
import { ask, retryDelay, type Refused } from '#components/live/api.ts';
import { syncState } from '#components/live/sync-state.ts';
import { knownRevision, noteSaved, noteSent, takeIn, unsent } from '#storage/live/exchange.ts';
import { readMembership } from '#storage/live/membership.ts';
import type { KeptWork, Revised } from '#storage/live/replies.ts';
import { announceOutsideWrite, onOutsideWrite, onWrite } from '#storage/store.ts';

/** The tab that made a change gets the first chance to send it. */
const OTHER_TAB_MS = 1200;

/** Sends one pupil's work to the server as it changes, and takes in what the server has. */
export class Sync {
  /** Why the work is not being saved, while it is not. */
  readonly problem = signal<Words | undefined>(undefined);
  private readonly token: string;
  private readonly stops: (() => void)[];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private mustFetch = true;
  private isBusy = false;
  private hasChanged = false;
  private isWriting = false;
  private isStopped = false;

  constructor(token: string) {
    this.token = token;
    const sendIfLeaving = (): void => void (document.hidden && this.run());
    document.addEventListener('visibilitychange', sendIfLeaving);
    this.stops = [
      onWrite(() => this.hearWrite()),
      onOutsideWrite(() => this.isWriting || this.plan(OTHER_TAB_MS)),
      () => document.removeEventListener('visibilitychange', sendIfLeaving),
    ];
    syncState.value = 'saving';
    void this.run();
  }

  /** For a new connection: the pupil may have worked on another PC meanwhile. */
  catchUp(): void {
    this.mustFetch = true;
    void this.run();
  }

  fail({ problem, status }: Refused): void {
    this.problem.value = problem;
    syncState.value = 'offline';
    this.mustFetch = true;
    // Trying again cannot mend the first, and only less work mends the second.
    if (status !== 401 && status !== 413) this.plan(retryDelay());
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    for (const stop of this.stops) stop();
    syncState.value = undefined;
  }

  /** Another tab may have handed the PC to the next pupil while an answer was on its way. */
  private get isOver(): boolean {
    return this.isStopped || readMembership()?.token !== this.token;
  }

  private hearWrite(): void {
    if (this.isWriting) return;
    this.hasChanged = true;
    if (syncState.value === 'saved') syncState.value = 'saving';
    this.plan(GATHER_MS);
  }

  private plan(delay: number): void {
    this.timer ??= setTimeout(() => void this.run(), delay);
  }

  private write(action: () => void): void {
    this.isWriting = true;
    action();
    this.isWriting = false;
  }

  private async run(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.isBusy || this.isOver) return;
    this.isBusy = true;
    const refused = (this.mustFetch ? await this.fetch() : undefined) ?? (await this.send());
    this.isBusy = false;
    if (this.isOver) return;
    if (refused && refused.status !== 409) return this.fail(refused);
    this.mustFetch ||= !!refused;
    this.problem.value = undefined;
    const hasMore = this.mustFetch || this.hasChanged;
    syncState.value = hasMore ? 'saving' : 'saved';
    if (hasMore) this.plan(0);
  }

  private async fetch(): Promise<Refused | undefined> {
    this.mustFetch = false;
    const path = `pupil/work?unless=${knownRevision()}`;
    const reply = await ask<KeptWork | Revised>('GET', path, this.token);
    if (!reply.ok) return reply;
    const kept = reply.body;
    if ('work' in kept && !this.isOver) {
      this.write(() => takeIn(kept));
      this.write(announceOutsideWrite);
    }
    return undefined;
  }

  private async send(): Promise<Refused | undefined> {
    this.hasChanged = false;
    const outgoing = this.isOver ? undefined : unsent();
    if (!outgoing) return undefined;
    const { base, changes } = outgoing;
    this.write(() => noteSent(outgoing));
    const reply = await ask<Revised>('PUT', 'pupil/work', this.token, { base, changes });
    if (!reply.ok) return reply;
    if (!this.isOver) this.write(() => noteSaved(outgoing, reply.body.revision));
    return undefined;
  }
}
