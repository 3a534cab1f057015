/** What pages send to the class server. The server checks each against its schema here. */
import * as v from 'valibot';
import { MAX_CHOICES, MAX_NOTE_LENGTH, MAX_PUPILS, PIN_DIGITS } from '#common/class-limits.ts';
import { isLargerThan, MAX_PROGRAM_BYTES } from '#common/limits.ts';
import { tidyName } from '../tidy-name.ts';
import { ChangesSchema } from './changes.ts';
import { ReviewSchema, SchemeSchema } from './marking.ts';

const Line = v.pipe(v.string(), v.transform(tidyName));
const Name = v.pipe(Line, v.nonEmpty());
/** The server makes these, and they name its files. */
export const IdSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));

/** A Chinese keyboard types full-width digits. */
export const PinSchema = v.pipe(
  v.string(),
  v.normalize('NFKC'),
  v.trim(),
  v.digits(),
  v.minLength(PIN_DIGITS.fewest),
  v.maxLength(PIN_DIGITS.most),
);

/** A page without its language, such as 'blocks/rotate/'. It cannot lead off the site. */
export const PathSchema = v.pipe(v.string(), v.maxLength(100), v.regex(/^([a-z0-9-]+\/)*$/));
const Word = v.pipe(v.string(), v.maxLength(100), v.regex(/^[\w-]*$/));
const PlaceSchema = v.object({ path: PathSchema, exercise: Word, fragment: Word });

export const TaskSchema = v.object({
  title: Name,
  note: v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH)),
  code: v.pipe(
    v.string(),
    v.check((code) => !isLargerThan(code, MAX_PROGRAM_BYTES)),
  ),
});

export const JoinSchema = v.object({
  name: v.optional(Line, ''),
  pupilId: v.optional(IdSchema),
  pin: v.string(),
});
/** `base` is the revision that the changes were made to. */
export const SaveSchema = v.object({ base: v.string(), changes: ChangesSchema });
export const HelpSchema = v.object({ needsHelp: v.boolean() });
const Choice = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_CHOICES));
export const BallotSchema = v.object({ voteId: IdSchema, choice: Choice });

const inClass = { classId: IdSchema };
const ofPupil = { pupilId: IdSchema };
const List = v.pipe(v.array(v.object({ number: Line, name: Name })), v.maxLength(MAX_PUPILS));

export const CommandSchema = v.variant('do', [
  v.object({ do: v.literal('add-class'), name: Name }),
  v.object({ do: v.literal('open-class'), ...inClass }),
  v.object({ do: v.literal('rename-class'), ...inClass, name: Name }),
  v.object({ do: v.literal('remove-class'), ...inClass }),
  v.object({ do: v.literal('add-list'), ...inClass, list: List }),
  v.object({ do: v.literal('let-anyone-join'), ...inClass, anyoneMayJoin: v.boolean() }),
  v.object({ do: v.literal('set-scheme'), ...inClass, scheme: SchemeSchema }),
  v.object({ do: v.literal('close-answers'), ...inClass, answersClosed: v.boolean() }),
  v.object({ do: v.literal('set-task'), ...inClass, task: v.optional(TaskSchema) }),
  v.object({ do: v.literal('rename-pupil'), ...ofPupil, name: Name }),
  v.object({ do: v.literal('reset-pin'), ...ofPupil }),
  v.object({ do: v.literal('remove-pupil'), ...ofPupil }),
  v.object({ do: v.literal('review'), ...ofPupil, gameId: Word, review: ReviewSchema }),
  v.object({ do: v.literal('helped'), ...ofPupil }),
  v.object({ do: v.literal('call'), place: PlaceSchema }),
  v.object({ do: v.literal('start-vote'), place: PlaceSchema, choices: Choice }),
  v.object({ do: v.literal('show-vote') }),
  v.object({ do: v.literal('end-vote') }),
]);

export type Place = v.InferOutput<typeof PlaceSchema>;
export type Task = v.InferOutput<typeof TaskSchema>;
export type Join = v.InferOutput<typeof JoinSchema>;
export type Command = v.InferOutput<typeof CommandSchema>;
