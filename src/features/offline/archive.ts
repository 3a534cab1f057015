import { inflateSync, strFromU8, strToU8 } from 'fflate';

/** The site's files, each deflated into an inert script element, and unpacked only when wanted. */
const files = new Map(
  Array.from(document.querySelectorAll<HTMLScriptElement>('script[data-file]'), (element) => [
    element.dataset.file,
    element,
  ]),
);

export function hasFile(path: string): boolean {
  return files.has(path);
}

export function readFile(path: string): string {
  const packed = files.get(path);
  if (!packed) throw new Error(`${path} is not in the offline edition.`);
  return strFromU8(inflateSync(strToU8(atob(packed.text), true)));
}

/** The offline edition's bundle has this in place of site/assets.ts. */
export async function loadAsset(path: string): Promise<string> {
  return readFile(path);
}
