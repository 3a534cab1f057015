import type { APIRoute } from 'astro';
import { programWorker } from '#build/worker-bundle.ts';

export const GET: APIRoute = async () => new Response(await programWorker());
