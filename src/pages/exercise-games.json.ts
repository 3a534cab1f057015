import type { APIRoute } from 'astro';
import { selectedLessons } from '#build/catalogue.ts';
import { gameOf } from '#features/lab/lesson-data.build.ts';

/** The game that each function runs in, by the exercise's id, for the class page. */
export const GET: APIRoute = async () => {
  const exercises = selectedLessons.flatMap(({ exercises }) => exercises);
  const games = exercises
    .filter(({ isProgram }) => !isProgram)
    .map(async (exercise) => [exercise.id, (await gameOf(exercise))?.game]);
  return Response.json(Object.fromEntries(await Promise.all(games)));
};
