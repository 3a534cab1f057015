/** What the class server sends to pages. */
import type { Words } from '#common/words.ts';
import type { Work } from '../work.ts';
import type { Changes } from './changes.ts';
import type { Review, Scheme } from './marking.ts';
import type { Listed } from './names.ts';
import type { Place, Task } from './requests.ts';

/** All that someone may know before joining. */
export interface Door {
  className: string;
  /** Missing when any name may join. */
  list?: { id: string; label: string }[];
}

export interface Admission {
  token: string;
  pupilId: string;
  name: string;
}

export interface Revised {
  revision: string;
}

export interface KeptWork extends Revised {
  work: Work;
}

/** A stream's every line is the whole of this. */
export interface PupilNews {
  label: string;
  /** Whether the pupil's class is the one that the teacher has open. */
  isInRoom: boolean;
  needsHelp: boolean;
  answersClosed: boolean;
  call?: { id: string; place: Place };
  vote?: { id: string; place: Place; choice?: number };
  /** Its code is fetched when it is wanted. */
  task?: Omit<Task, 'code'> & { id: string };
  /** By the game's id. */
  reviews: Record<string, Review>;
}

/** A pupil who has none has not been seen for an hour. */
export interface Presence {
  /** The page that they last had in view. */
  path: string;
  isConnected: boolean;
  /** When they asked for help, if they are still waiting. */
  askedAt?: number;
}

export interface Enrolled extends Listed {
  id: string;
  hasPin: boolean;
  reviews: Record<string, Review>;
}

/** The classes, and all about the open one. */
export interface SchoolView {
  classes: { id: string; name: string }[];
  classId: string;
  pupils: Enrolled[];
  anyoneMayJoin: boolean;
  scheme: Scheme;
  answersClosed: boolean;
  taskTitle?: string;
  /** This PC's addresses on the room's network, the likeliest first. */
  addresses: string[];
  /** What has gone wrong with the folder. */
  troubles: Words[];
}

export interface Tally {
  place: Place;
  voters: number;
  /** For each choice. Missing until the teacher shows them. */
  counts?: number[];
}

export type TeacherNews =
  | { about: 'school'; school: SchoolView }
  | { about: 'presence'; pupilId: string; presence?: Presence }
  | { about: 'vote'; tally?: Tally }
  | { about: 'work'; pupilId: string; base: string; revision: string; changes: Changes };
