import type { APIRoute, GetStaticPaths } from 'astro';
import { findLesson, lessons } from '#build/catalogue.ts';
import { lessonWorker } from '#build/worker-bundle.ts';

export const getStaticPaths: GetStaticPaths = () =>
  lessons.map(({ course, slug }) => ({ params: { course, lesson: slug } }));

export const GET: APIRoute = async ({ params }) =>
  new Response(await lessonWorker(findLesson(`${params.course}/${params.lesson}`)));
