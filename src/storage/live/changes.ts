import * as v from 'valibot';
import { ExerciseRecordSchema } from '../exercise-record.ts';
import { GameRecordSchema } from '../game-record.ts';
import type { Work } from '../work.ts';

const Texts = v.record(v.string(), v.string());

/** The parts of someone's work that have changed, each given whole. */
export const ChangesSchema = v.object({
  place: v.optional(v.string()),
  lessons: v.optional(v.record(v.string(), ExerciseRecordSchema)),
  games: v.optional(v.record(v.string(), GameRecordSchema)),
  memories: v.optional(Texts),
  ownRules: v.optional(v.record(v.string(), Texts)),
  setAside: v.optional(v.array(v.object({ key: v.string(), text: v.string() }))),
  deletedGames: v.optional(v.array(v.string())),
});

export type Changes = v.InferOutput<typeof ChangesSchema>;

export function emptyWork(name: string): Work {
  return { name, lessons: {}, games: {}, memories: {}, ownRules: {}, setAside: [] };
}

export function withChanges(work: Work, changes: Changes): Work {
  const games = { ...work.games, ...changes.games };
  for (const id of changes.deletedGames ?? []) Reflect.deleteProperty(games, id);
  return {
    name: work.name,
    place: changes.place ?? work.place,
    lessons: { ...work.lessons, ...changes.lessons },
    games,
    memories: { ...work.memories, ...changes.memories },
    ownRules: { ...work.ownRules, ...changes.ownRules },
    setAside: changes.setAside ?? work.setAside,
  };
}
