import type { APIRoute, GetStaticPaths } from 'astro';
import { findExercise, selectedLessons } from '#build/catalogue.ts';
import { exerciseWorker } from '#build/worker-bundle.ts';

export const getStaticPaths: GetStaticPaths = () =>
  selectedLessons.flatMap(({ exercises }) =>
    exercises.map(({ id }) => ({ params: { exercise: id } })),
  );

export const GET: APIRoute = async ({ params }) =>
  new Response(await exerciseWorker(findExercise(params.exercise ?? '')));
