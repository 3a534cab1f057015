import { hrefTo } from './address.ts';

/** The text of one of the site's own files, such as 'workers/blocks/rotate.js'. */
export async function loadAsset(path: string): Promise<string> {
  const response = await fetch(hrefTo(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}
