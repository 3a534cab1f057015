import type { APIRoute, GetStaticPaths } from 'astro';
import { selectedLessons } from '#build/catalogue.ts';
import { examplesOf } from '#build/listing-examples.ts';
import { LANGUAGES, type Language } from '#common/words.ts';

export const getStaticPaths: GetStaticPaths = () =>
  LANGUAGES.map((language) => ({ params: { language } }));

export const GET: APIRoute = ({ params }) => {
  const examples = selectedLessons.flatMap((lesson) =>
    examplesOf(lesson, params.language as Language),
  );
  return Response.json(Object.fromEntries(examples));
};
