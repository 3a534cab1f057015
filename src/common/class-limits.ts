export const MAX_CLASSES = 50;
/** In one class. */
export const MAX_PUPILS = 1000;
/** Open at once, for each pupil and for the teacher. */
export const MAX_STREAMS = 8;
export const PIN_DIGITS = { fewest: 4, most: 12 };
export const MAX_LIST_BYTES = 2 * 1024 * 1024;
export const MAX_COMMAND_BYTES = 1024 * 1024;
/** For joining, voting and asking for help. */
export const MAX_SMALL_BODY_BYTES = 2 * 1024;
/** A comment on a game, or the instructions that go with a starter. */
export const MAX_NOTE_LENGTH = 500;
export const MAX_POINTS = 1000;
export const MAX_CHOICES = 8;
/** A stream says something this often, so that silence means a lost line. */
export const HEARTBEAT_MS = 5000;
/** Keystrokes this close together go in one save. */
export const GATHER_MS = 400;
