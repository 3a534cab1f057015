import type { Presence, PupilNews, Tally } from '#storage/live/replies.ts';
import type { Place } from '#storage/live/requests.ts';
import { REFUSALS } from './refusal.ts';
import { newId } from './school.ts';

/** A call also fetches those who join a little late, but not next period's class. */
const CALL_MS = 5 * 60 * 1000;
const MISSING_AFTER_MS = 60 * 60 * 1000;

interface Vote {
  id: string;
  place: Place;
  choices: number;
  ballots: Map<string, number>;
  isShown: boolean;
}

/** What is going on in the open class. None of it is stored. */
export class Room {
  private readonly seen = new Map<string, { path: string; at: number }>();
  private readonly askedAt = new Map<string, number>();
  private lastCall?: { id: string; place: Place; at: number };
  private vote?: Vote;

  see(pupilId: string, path = this.seen.get(pupilId)?.path ?? ''): void {
    this.seen.set(pupilId, { path, at: Date.now() });
  }

  presenceOf(pupilId: string, isConnected: boolean): Presence | undefined {
    const seen = this.seen.get(pupilId);
    if (!seen || (!isConnected && Date.now() - seen.at > MISSING_AFTER_MS)) return undefined;
    return { path: seen.path, isConnected, askedAt: this.askedAt.get(pupilId) };
  }

  setNeedsHelp(pupilId: string, needsHelp: boolean): void {
    if (needsHelp) this.askedAt.set(pupilId, this.askedAt.get(pupilId) ?? Date.now());
    else this.askedAt.delete(pupilId);
  }

  call(place: Place): void {
    this.lastCall = { id: newId(), place, at: Date.now() };
  }

  startVote(place: Place, choices: number): void {
    this.vote = { id: newId(), place, choices, ballots: new Map(), isShown: false };
    this.call(place);
  }

  /** A pupil may change their mind until the bars are shown. */
  cast(pupilId: string, voteId: string, choice: number): void {
    if (this.vote?.id !== voteId || this.vote.isShown) throw REFUSALS.noVote();
    if (choice >= this.vote.choices) throw REFUSALS.malformed('choice');
    this.vote.ballots.set(pupilId, choice);
  }

  showVote(): void {
    if (!this.vote) throw REFUSALS.noVote();
    this.vote.isShown = true;
  }

  endVote(): void {
    this.vote = undefined;
  }

  tally(): Tally | undefined {
    if (!this.vote) return undefined;
    const { place, choices, ballots, isShown } = this.vote;
    const counts = new Array<number>(choices).fill(0);
    for (const choice of ballots.values()) counts[choice]++;
    return { place, voters: ballots.size, counts: isShown ? counts : undefined };
  }

  newsFor(pupilId: string): Pick<PupilNews, 'needsHelp' | 'call' | 'vote'> {
    const { lastCall: call, vote } = this;
    return {
      needsHelp: this.askedAt.has(pupilId),
      call: call && Date.now() - call.at < CALL_MS ? { id: call.id, place: call.place } : undefined,
      vote:
        vote && !vote.isShown
          ? { id: vote.id, place: vote.place, choice: vote.ballots.get(pupilId) }
          : undefined,
    };
  }
}
