import type { ServerResponse } from 'node:http';
import { MAX_STREAMS } from '#common/class-limits.ts';
import type { PupilNews, SchoolView, TeacherNews } from '#storage/live/replies.ts';
import type { Folder } from './folder.ts';
import { REFUSALS } from './refusal.ts';
import { Room } from './room.ts';
import type { SchoolFile } from './school-file.ts';
import { findMember, openClassOf, type Member } from './school.ts';
import { Stream } from './stream.ts';

type WorkNews = Extract<TeacherNews, { about: 'work' }>;

/** Holds the open streams, and tells each what it may know. */
export class Newsroom {
  room = new Room();
  private roomOf: string;
  private readonly file: SchoolFile;
  private readonly folder: Folder;
  private readonly addresses: () => string[];
  /** For each pupil, their streams, and the PIN and page that each was opened with. */
  private readonly pupils = new Map<
    string,
    Map<Stream<PupilNews>, { pin?: string; path: string }>
  >();
  /** Each of the teacher's streams, and whether it wants pupils' work. */
  private readonly teachers = new Map<Stream<TeacherNews>, boolean>();

  constructor(file: SchoolFile, folder: Folder, addresses: () => string[]) {
    this.file = file;
    this.folder = folder;
    this.addresses = addresses;
    this.roomOf = file.school.openId;
    file.onChange = folder.onTrouble = () => this.tellOfSchool();
  }

  isInRoom({ schoolClass }: Member): boolean {
    return schoolClass.id === this.roomOf;
  }

  connectPupil({ pupil: { id, pin } }: Member, path: string, response: ServerResponse): void {
    const streams = this.pupils.get(id) ?? new Map();
    if (streams.size >= MAX_STREAMS) throw REFUSALS.tooManyStreams();
    const stream: Stream<PupilNews> = new Stream(response, () => {
      streams.delete(stream);
      if (streams.size === 0) this.pupils.delete(id);
      this.notePlace(id);
    });
    this.pupils.set(id, streams.set(stream, { pin, path }));
    this.notePlace(id);
  }

  connectTeacher(wantsWork: boolean, response: ServerResponse): void {
    if (this.teachers.size >= MAX_STREAMS) throw REFUSALS.tooManyStreams();
    const stream: Stream<TeacherNews> = new Stream(response, () => this.teachers.delete(stream));
    this.teachers.set(stream, wantsWork);
    stream.send({ about: 'school', school: this.schoolView() });
    stream.send({ about: 'vote', tally: this.room.tally() });
    for (const { id } of openClassOf(this.file.school).pupils) stream.send(this.presenceNews(id));
  }

  tellOfWork(news: WorkNews): void {
    for (const [stream, wantsWork] of this.teachers) if (wantsWork) stream.send(news);
  }

  /** Tells a pupil how things stand, and the teacher about that pupil. */
  tellOfPupil(pupilId: string): void {
    this.tellPupil(pupilId);
    this.tellTeachers(this.presenceNews(pupilId));
  }

  tellOfVote(): void {
    this.tellTeachers({ about: 'vote', tally: this.room.tally() });
  }

  tellEveryPupil(): void {
    for (const pupilId of this.pupils.keys()) this.tellPupil(pupilId);
  }

  private notePlace(pupilId: string): void {
    const latest = [...(this.pupils.get(pupilId)?.values() ?? [])].at(-1);
    this.room.see(pupilId, latest?.path);
    this.tellOfPupil(pupilId);
  }

  private tellOfSchool(): void {
    this.tellTeachers({ about: 'school', school: this.schoolView() });
    if (this.roomOf !== this.file.school.openId) {
      this.roomOf = this.file.school.openId;
      this.room = new Room();
      this.tellOfVote();
      for (const pupilId of this.pupils.keys()) this.notePlace(pupilId);
    }
    this.tellEveryPupil();
  }

  private tellTeachers(news: TeacherNews): void {
    for (const stream of this.teachers.keys()) stream.send(news);
  }

  private tellPupil(pupilId: string): void {
    const member = findMember(this.file.school, pupilId);
    for (const [stream, { pin }] of this.pupils.get(pupilId) ?? []) {
      if (member && member.pupil.pin === pin) stream.send(this.pupilNews(member));
      else stream.close();
    }
  }

  private pupilNews(member: Member): PupilNews {
    const { id, number, name, reviews } = member.pupil;
    const { answersClosed, task } = member.schoolClass;
    const isInRoom = this.isInRoom(member);
    return {
      ...{ label: `${number} ${name}`.trim(), isInRoom, answersClosed, reviews },
      ...(isInRoom ? this.room.newsFor(id) : { needsHelp: false }),
      task: task && { id: task.id, title: task.title, note: task.note },
    };
  }

  private presenceNews(pupilId: string): TeacherNews {
    const presence = this.room.presenceOf(pupilId, this.pupils.has(pupilId));
    return { about: 'presence', pupilId, presence };
  }

  private schoolView(): SchoolView {
    const { school } = this.file;
    const { id, pupils, anyoneMayJoin, scheme, answersClosed, task } = openClassOf(school);
    return {
      ...{ classId: id, anyoneMayJoin, scheme, answersClosed, taskTitle: task?.title },
      classes: school.classes.map(({ id, name }) => ({ id, name })),
      pupils: pupils.map(({ pin, ...pupil }) => ({ ...pupil, hasPin: pin !== undefined })),
      addresses: this.addresses(),
      troubles: this.folder.troubles,
    };
  }
}
