import { signal } from '@preact/signals';
import { amendAddress, currentAddress } from '#browser/address.ts';
import type { Words } from '#common/words.ts';
import { readTeacherKey, writeTeacherKey } from '#storage/live/membership.ts';
import type { KeptWork, Presence, Revised, SchoolView } from '#storage/live/replies.ts';
import type { Tally, TeacherNews } from '#storage/live/replies.ts';
import type { Command } from '#storage/live/requests.ts';
import { ask, follow, isLive, type Reply } from './api.ts';

/** The teacher's page's connection to the class server. */
export class TeacherLine {
  readonly school = signal<SchoolView | undefined>(undefined);
  readonly tally = signal<Tally | undefined>(undefined);
  /** Why there is no connection, while there is none. */
  readonly lost = signal<Words | undefined>(undefined);
  /** Why the last command was not done. */
  readonly refusal = signal<Words | undefined>(undefined);
  /** Not a signal: hundreds arrive at once, and the class page draws them together. */
  readonly presences = new Map<string, Presence | undefined>();
  /** The class page hears everything. Undefined is a new connection, after which it must catch up. */
  onNews: (news?: TeacherNews) => void = () => undefined;
  private readonly key: string;

  constructor(key: string) {
    this.key = key;
    follow<TeacherNews>(`teacher/news?work=${currentAddress().path.endsWith('/class/')}`, key, {
      onOpen: () => {
        this.lost.value = undefined;
        this.onNews();
      },
      onNews: (news) => this.hear(news),
      onLost: ({ problem }) => (this.lost.value = problem),
    });
  }

  /** Says whether it was done. */
  async command(command: Command): Promise<boolean> {
    const reply = await ask('POST', 'teacher/command', this.key, command);
    this.refusal.value = reply.ok ? undefined : reply.problem;
    return reply.ok;
  }

  fetchWork(pupilId: string, unless = ''): Promise<Reply<KeptWork | Revised>> {
    return ask('GET', `teacher/work/${pupilId}?unless=${unless}`, this.key);
  }

  private hear(news: TeacherNews): void {
    if (news.about === 'school') this.school.value = news.school;
    if (news.about === 'vote') this.tally.value = news.tally;
    if (news.about === 'presence') this.presences.set(news.pupilId, news.presence);
    this.onNews(news);
  }
}

let line: TeacherLine | undefined;

export function keyInAddress(): string | undefined {
  return /^key=(\w+)/.exec(currentAddress().fragment)?.[1];
}

/** The page's one line, if this is the teacher's browser in a live class. */
export function teacherLine(): TeacherLine | undefined {
  if (line || !isLive()) return line;
  const given = keyInAddress();
  if (given) {
    writeTeacherKey(given);
    // The address bar may be on the projector.
    amendAddress({ fragment: '' });
  }
  const key = readTeacherKey();
  return (line = key ? new TeacherLine(key) : undefined);
}
