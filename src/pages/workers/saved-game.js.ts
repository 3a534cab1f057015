import type { APIRoute } from 'astro';
import { savedGameScript } from '#build/saved-game-bundle.ts';

export const GET: APIRoute = async () => new Response(await savedGameScript());
