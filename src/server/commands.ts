import { MAX_CLASSES } from '#common/class-limits.ts';
import type { Command } from '#storage/live/requests.ts';
import { withList } from './add-list.ts';
import type { Newsroom } from './newsroom.ts';
import { REFUSALS } from './refusal.ts';
import type { SchoolFile } from './school-file.ts';
import { classWith, memberWith, newClass, newId, type School } from './school.ts';
import type { WorkFiles } from './work-files.ts';

/** What a command can act on. */
export interface Parts {
  file: SchoolFile;
  works: WorkFiles;
  newsroom: Newsroom;
}

type ToClass = Extract<Command, { classId: string }>;
type ToPupil = Exclude<Extract<Command, { pupilId: string }>, { do: 'helped' }>;

function addClass(school: School, name: string): void {
  if (school.classes.length >= MAX_CLASSES) throw REFUSALS.tooManyClasses();
  const added = newClass(name);
  school.classes.push(added);
  school.openId = added.id;
}

function removeClass(school: School, classId: string): void {
  school.classes = school.classes.filter(({ id }) => id !== classId);
  if (school.classes.length === 0) addClass(school, '');
  if (school.openId === classId) school.openId = school.classes[0].id;
}

function changeClass(school: School, command: ToClass): void {
  const schoolClass = classWith(school, command.classId);
  switch (command.do) {
    case 'open-class':
      school.openId = schoolClass.id;
      break;
    case 'rename-class':
      schoolClass.name = command.name;
      break;
    case 'remove-class':
      removeClass(school, schoolClass.id);
      break;
    case 'add-list':
      schoolClass.pupils = withList(schoolClass.pupils, command.list);
      schoolClass.anyoneMayJoin = false;
      break;
    case 'let-anyone-join':
      schoolClass.anyoneMayJoin = command.anyoneMayJoin;
      break;
    case 'set-scheme':
      schoolClass.scheme = command.scheme;
      break;
    case 'close-answers':
      schoolClass.answersClosed = command.answersClosed;
      break;
    case 'set-task':
      schoolClass.task = command.task && { ...command.task, id: newId() };
  }
}

function changePupil(school: School, command: ToPupil): void {
  const { pupil, schoolClass } = memberWith(school, command.pupilId);
  switch (command.do) {
    case 'rename-pupil':
      pupil.name = command.name;
      break;
    case 'reset-pin':
      pupil.pin = undefined;
      break;
    case 'remove-pupil':
      schoolClass.pupils = schoolClass.pupils.filter((other) => other !== pupil);
      break;
    case 'review':
      pupil.reviews = { ...pupil.reviews, [command.gameId]: command.review };
  }
}

/** Does what the teacher asks. Anything that is stored is on disk once this has settled. */
export async function obey(command: Command, { file, works, newsroom }: Parts): Promise<void> {
  if (command.do === 'add-class') {
    await file.change((school) => addClass(school, command.name));
  } else if (command.do === 'helped') {
    newsroom.room.setNeedsHelp(command.pupilId, false);
    newsroom.tellOfPupil(command.pupilId);
  } else if ('classId' in command) {
    await file.change((school) => changeClass(school, command));
    if (command.do === 'remove-class') await works.removeClass(command.classId);
  } else if ('pupilId' in command) {
    const member = memberWith(file.school, command.pupilId);
    await file.change((school) => changePupil(school, command));
    if (command.do === 'remove-pupil') await works.remove(member);
  } else {
    const { room } = newsroom;
    if (command.do === 'call') room.call(command.place);
    else if (command.do === 'start-vote') room.startVote(command.place, command.choices);
    else if (command.do === 'show-vote') room.showVote();
    else room.endVote();
    newsroom.tellOfVote();
    newsroom.tellEveryPupil();
  }
}
