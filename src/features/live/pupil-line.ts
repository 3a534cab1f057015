import { signal } from '@preact/signals';
import { goTo } from '#browser/address.ts';
import { pageLanguage } from '#browser/page-data.ts';
import { MAX_GAMES } from '#common/limits.ts';
import type { Label } from '#common/words.ts';
import { ask, follow } from '#components/live/api.ts';
import { studioStrings } from '#content/strings/studio.ts';
import { readGame } from '#storage/game-record.ts';
import { addGame } from '#storage/games.ts';
import type { Membership } from '#storage/live/membership.ts';
import type { PupilNews } from '#storage/live/replies.ts';
import type { Task } from '#storage/live/requests.ts';
import { Calls } from './calls.ts';
import { pathHere } from './place.ts';
import { Sync } from './sync.ts';

/** A pupil's page's connection to the class server. */
export class PupilLine {
  readonly membership: Membership;
  readonly sync: Sync;
  readonly calls = new Calls();
  readonly news = signal<PupilNews | undefined>(undefined);
  readonly mustJoinAgain = signal(false);
  /** Why the last thing that the pupil asked for was not done. */
  readonly refusal = signal<Label | undefined>(undefined);
  private readonly hangUp: () => void;

  constructor(membership: Membership) {
    this.membership = membership;
    this.sync = new Sync(membership.token);
    this.hangUp = follow<PupilNews>(`pupil/news?path=${pathHere()}`, membership.token, {
      onOpen: () => this.sync.catchUp(),
      onNews: (news) => {
        this.news.value = news;
        document.documentElement.toggleAttribute('data-closed', news.answersClosed);
        this.calls.hear(news.call);
      },
      onLost: (why) => {
        this.mustJoinAgain.value = why.status === 401;
        // A vote that cannot be cast must not keep the question shut.
        this.news.value &&= { ...this.news.value, vote: undefined };
        this.sync.fail(why);
      },
    });
  }

  async tell(about: 'help' | 'vote', body: object): Promise<void> {
    const reply = await ask('POST', `pupil/${about}`, this.membership.token, body);
    this.refusal.value = reply.ok ? undefined : reply.problem;
  }

  /** The same on every PC, so that opening a task again makes no second copy. */
  gameOfTask(taskId: string): string {
    return `task-${taskId}-${this.membership.pupilId}`;
  }

  async openTask(taskId: string): Promise<void> {
    const [id, language] = [this.gameOfTask(taskId), pageLanguage()];
    if (!readGame(id)) {
      const reply = await ask<Task>('GET', 'pupil/task', this.membership.token);
      if (!reply.ok) return void (this.refusal.value = reply.problem);
      if (!addGame(reply.body.title, reply.body.code, undefined, id)) {
        return void (this.refusal.value = studioStrings[language].tooManyGames(MAX_GAMES));
      }
    }
    goTo({ path: `${language}/studio/`, query: `game=${id}` });
  }

  close(): void {
    this.hangUp();
    this.calls.hear(undefined);
    this.sync.stop();
  }
}
