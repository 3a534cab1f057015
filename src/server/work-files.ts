import { createHash } from 'node:crypto';
import { copyFile, readdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { MAX_ENTRIES, MAX_WORK_FILE_BYTES } from '#common/limits.ts';
import { emptyWork, withChanges, type Changes } from '#storage/live/changes.ts';
import type { KeptWork } from '#storage/live/replies.ts';
import { countEntries, dayOf, parseWorkFile, workFileText } from '#storage/work-file.ts';
import type { Work } from '#storage/work.ts';
import { makeFolder, readIfThere, removeWhole } from './disk.ts';
import type { Folder } from './folder.ts';
import { REFUSALS } from './refusal.ts';
import type { Member } from './school.ts';
import { splice } from './splice.ts';
import { Turns } from './turns.ts';

interface Found {
  work(): Work;
  revision: string;
  /** Missing when the pupil has no file yet. `isOwn` if it is as this server wrote it. */
  file?: { text: string; day: string; isOwn: boolean };
}

const LANES = 8;

const revisionOf = (text: string): string => createHash('sha1').update(text).digest('base64url');

function textOf({ pupil }: Member, work: Work, now: Date): string {
  if (countEntries(work) > MAX_ENTRIES) throw REFUSALS.tooMuchWork();
  return workFileText({ ...work, name: pupil.name }, now);
}

/** Each pupil's work, as an ordinary work file. None is held in memory. */
export class WorkFiles {
  private readonly folder: Folder;
  private readonly turns = new Turns();
  /** What this server last wrote for each pupil, which needs no checking when it is read back. */
  private readonly written = new Map<string, { revision: string; day: string }>();

  constructor(folder: Folder) {
    this.folder = folder;
  }

  async read(member: Member): Promise<KeptWork> {
    const { work, revision } = await this.inTurn(member, () => this.find(member));
    return { work: work(), revision };
  }

  /** Gives the new revision, once it is on disk. */
  save(member: Member, base: string, changes: Changes): Promise<string> {
    return this.inTurn(member, async () => {
      const { work, revision, file } = await this.find(member);
      if (base !== revision) throw REFUSALS.behind();
      const now = new Date();
      if (file && file.day !== dayOf(now)) {
        await this.folder.write(this.pathOf(member, 'earlier', file.day), file.text);
      }
      const heading = { name: member.pupil.name, savedAt: now.toISOString() };
      const spliced = file?.isOwn ? splice(file.text, changes, heading) : undefined;
      return this.write(member, spliced ?? textOf(member, withChanges(work(), changes), now), now);
    });
  }

  remove(member: Member): Promise<void> {
    return this.inTurn(member, async () => {
      const others = [
        ...(await this.foldersIn(member, 'earlier')).map((day) => ['earlier', day]),
        ...(await this.foldersIn(member, 'damaged')).map((time) => ['damaged', time]),
      ];
      for (const where of [['work'], ...others]) {
        await removeWhole(this.pathOf(member, ...where));
      }
    });
  }

  async removeClass(classId: string): Promise<void> {
    await rm(this.folder.path('classes', classId), { recursive: true, force: true });
  }

  /** Pupils share a few lanes by their ids, so only a few files are in memory at once. */
  private inTurn<Result>({ pupil }: Member, job: () => Promise<Result>): Promise<Result> {
    return this.turns.take(String(Number.parseInt(pupil.id.slice(-2), 16) % LANES), job);
  }

  private pathOf({ schoolClass, pupil }: Member, ...where: string[]): string {
    return this.folder.path('classes', schoolClass.id, ...where, `${pupil.id}.json`);
  }

  /** The latest first. */
  private async foldersIn({ schoolClass }: Member, kind: 'earlier' | 'damaged'): Promise<string[]> {
    const path = this.folder.path('classes', schoolClass.id, kind);
    const names = await readdir(path).catch(() => []);
    return names.filter((name) => /^[\d-]+$/.test(name)).sort((a, b) => b.localeCompare(a));
  }

  private async write(member: Member, text: string, now: Date): Promise<string> {
    if (text.length > MAX_WORK_FILE_BYTES) throw REFUSALS.tooMuchWork();
    await this.folder.write(this.pathOf(member, 'work'), text);
    const revision = revisionOf(text);
    this.written.set(member.pupil.id, { revision, day: dayOf(now) });
    return revision;
  }

  private async find(member: Member): Promise<Found> {
    const text = this.folder.read(this.pathOf(member, 'work'));
    if (text === undefined) return { work: () => emptyWork(member.pupil.name), revision: 'none' };
    const revision = revisionOf(text);
    const written = this.written.get(member.pupil.id);
    if (written?.revision === revision) {
      const work = (): Work => withChanges(JSON.parse(text), {});
      return { work, revision, file: { text, day: written.day, isOwn: true } };
    }
    const reading = parseWorkFile(text);
    if (!reading.ok) return this.rescue(member);
    const day = dayOf(new Date(reading.savedAt ?? 0));
    return { work: () => reading.work, revision, file: { text, day, isOwn: false } };
  }

  /** Keeps a file that cannot be read, and goes on from the latest earlier day that can. */
  private async rescue(member: Member): Promise<Found> {
    const kept = this.pathOf(member, 'damaged', String(Date.now()));
    await makeFolder(dirname(kept));
    await copyFile(this.pathOf(member, 'work'), kept);
    const { work, day } = await this.latestEarlier(member);
    const now = new Date();
    await this.write(member, textOf(member, work, now), now);
    const { name } = member.pupil;
    this.folder.tell({
      en: `${name}’s work file could not be read. It is kept as ${kept}. ${day ? `The copy from ${day} is in use` : 'There is no earlier copy'}, and a browser that has later work will send it when ${name} joins there.`,
      zh: `${name}的作业文件读不出来，原文件已留存为 ${kept}。${day ? `现已改用 ${day} 的副本` : '没有更早的副本'}；如果某个浏览器里还有更新的作业，${name}在那里加入后会自动补交。`,
    });
    return this.find(member);
  }

  private async latestEarlier(member: Member): Promise<{ work: Work; day?: string }> {
    for (const day of await this.foldersIn(member, 'earlier')) {
      const reading = parseWorkFile(readIfThere(this.pathOf(member, 'earlier', day)) ?? '');
      if (reading.ok) return { work: reading.work, day };
    }
    return { work: emptyWork(member.pupil.name) };
  }
}
