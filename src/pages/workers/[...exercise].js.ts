import type { APIRoute, GetStaticPaths } from 'astro';
import { findExercise, lessons, selectedLessons } from '#build/catalogue.ts';
import { checkingWorker, exerciseWorker } from '#build/worker-bundle.ts';

export const getStaticPaths: GetStaticPaths = () =>
  selectedLessons
    .flatMap((lesson): { id: string }[] => (lesson.hasPrograms ? [lesson] : lesson.exercises))
    .map(({ id }) => ({ params: { exercise: id } }));

export const GET: APIRoute = async ({ params: { exercise = '' } }) => {
  const lesson = lessons.find(({ id, hasPrograms }) => hasPrograms && id === exercise);
  return new Response(
    await (lesson ? checkingWorker(lesson) : exerciseWorker(findExercise(exercise))),
  );
};
