import type { APIRoute, GetStaticPaths } from 'astro';
import { LANGUAGES, type Language } from '#common/words.ts';
import { entryData } from '#components/reference/entry-data.build.ts';
import { ENTRIES } from '#content/reference/sections.ts';

export const getStaticPaths: GetStaticPaths = () =>
  LANGUAGES.map((language) => ({ params: { language } }));

export const GET: APIRoute = async ({ params }) =>
  Response.json(
    await Promise.all(ENTRIES.map((entry) => entryData(entry, params.language as Language))),
  );
