/** The slug of the exercise that lies in a lesson's own folder. */
export const MAIN = 'main';

/** A lesson is passed by its `core` exercises. The others lead up to those, or on from them. */
export type Role = 'warm-up' | 'core' | 'challenge';

/**
 * Names an exercise's worker, stored record and column in the class table: 'blocks/rotate/mirror'.
 * A main exercise has its lesson's id, which is what readers' stored work calls it.
 */
export function exerciseId(lessonId: string, slug: string): string {
  return slug === MAIN ? lessonId : `${lessonId}/${slug}`;
}

export function lessonIdOf(id: string): string {
  return id.split('/', 2).join('/');
}

/** The query that opens an exercise on its lesson's page. */
export function exerciseQuery(slug: string): string {
  return slug === MAIN ? '' : `exercise=${slug}`;
}

/** A lesson's programs share one worker, since most of it is the kit. */
export function workerPath({ id, task }: { id: string; task: { isProgram?: boolean } }): string {
  return `workers/${task.isProgram ? lessonIdOf(id) : id}.js`;
}
