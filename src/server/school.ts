import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { FIRST_SCHEME, ReviewSchema, SchemeSchema } from '#storage/live/marking.ts';
import type { Listed } from '#storage/live/names.ts';
import { IdSchema, TaskSchema } from '#storage/live/requests.ts';
import { REFUSALS } from './refusal.ts';

const PupilSchema = v.object({
  id: IdSchema,
  number: v.string(),
  name: v.string(),
  /** Salted and hashed. Missing until the pupil first joins, and after a reset. */
  pin: v.optional(v.string()),
  reviews: v.record(v.string(), ReviewSchema),
});

const ClassSchema = v.object({
  id: IdSchema,
  /** The first class has none until the teacher gives it one. */
  name: v.string(),
  anyoneMayJoin: v.boolean(),
  pupils: v.array(PupilSchema),
  scheme: SchemeSchema,
  answersClosed: v.boolean(),
  task: v.optional(v.object({ id: IdSchema, ...TaskSchema.entries })),
});

export const SCHOOL_FORMAT = { format: 'tiny-game-lab-classes', version: 1 } as const;

/** All that the server keeps, apart from pupils' work. */
export const SchoolSchema = v.object({
  format: v.literal(SCHOOL_FORMAT.format),
  version: v.literal(SCHOOL_FORMAT.version),
  teacherKey: v.pipe(v.string(), v.minLength(32)),
  /** Signs pupils' tokens. */
  secret: v.pipe(v.string(), v.minLength(32)),
  /** The class that pupils can join, and that the teacher sees. */
  openId: IdSchema,
  classes: v.pipe(v.array(ClassSchema), v.nonEmpty()),
});

export type School = v.InferOutput<typeof SchoolSchema>;
export type SchoolClass = v.InferOutput<typeof ClassSchema>;
export type Pupil = v.InferOutput<typeof PupilSchema>;

export interface Member {
  pupil: Pupil;
  schoolClass: SchoolClass;
}

export const newId = (): string => randomBytes(8).toString('hex');

export function newPupil({ number, name }: Listed): Pupil {
  return { id: newId(), number, name, reviews: {} };
}

export function newClass(name: string): SchoolClass {
  const settings = { anyoneMayJoin: true, scheme: FIRST_SCHEME, answersClosed: false };
  return { id: newId(), name, pupils: [], ...settings };
}

export function newSchool(): School {
  const first = newClass('');
  const [teacherKey, secret] = [16, 32].map((bytes) => randomBytes(bytes).toString('hex'));
  return { ...SCHOOL_FORMAT, teacherKey, secret, openId: first.id, classes: [first] };
}

export function openClassOf({ classes, openId }: School): SchoolClass {
  return classes.find(({ id }) => id === openId) ?? classes[0];
}

export function classWith({ classes }: School, classId: string): SchoolClass {
  const found = classes.find(({ id }) => id === classId);
  if (!found) throw REFUSALS.noClass();
  return found;
}

export function findMember({ classes }: School, pupilId: string): Member | undefined {
  for (const schoolClass of classes) {
    const pupil = schoolClass.pupils.find(({ id }) => id === pupilId);
    if (pupil) return { pupil, schoolClass };
  }
  return undefined;
}

export function memberWith(school: School, pupilId: string): Member {
  const member = findMember(school, pupilId);
  if (!member) throw REFUSALS.noPupil();
  return member;
}
