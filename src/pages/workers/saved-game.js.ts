import type { APIRoute } from 'astro';
import { savedGameBundle } from '#build/saved-game-bundle.ts';

export const GET: APIRoute = async () => new Response((await savedGameBundle()).script);
