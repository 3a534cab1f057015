import type { APIRoute, GetStaticPaths } from 'astro';
import { gameCourses } from '#build/catalogue.ts';
import { gameWorker } from '#build/worker-bundle.ts';

export const getStaticPaths: GetStaticPaths = () =>
  gameCourses.map(({ id }) => ({ params: { course: id } }));

export const GET: APIRoute = async ({ params }) =>
  new Response(await gameWorker(params.course ?? ''));
