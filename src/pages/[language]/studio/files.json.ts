import type { APIRoute, GetStaticPaths } from 'astro';
import { LANGUAGES, type Language } from '#common/words.ts';
import { studioFiles } from '#features/studio/studio-data.build.ts';

export const getStaticPaths: GetStaticPaths = () =>
  LANGUAGES.map((language) => ({ params: { language } }));

export const GET: APIRoute = ({ params }) =>
  Response.json(studioFiles(params.language as Language));
