import { MAIN } from '#common/exercise-id.ts';

/** The id of an exercise's task (`lab`), or of its `code` or `answer` slide: 'lab' or 'lab-mirror'. */
export function exercisePart(kind: 'lab' | 'code' | 'answer', slug: string): string {
  return slug === MAIN ? kind : `${kind}-${slug}`;
}

/** Takes a part's id apart again: 'step-2' is of the kind 'step'. Only an exercise's has a slug. */
export function readPartId(id: string): { kind: string; slug: string } {
  const [kind, ...rest] = id.split('-');
  return { kind, slug: rest.join('-') || MAIN };
}
