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

export function readBytes(path: string): Uint8Array<ArrayBuffer> {
  const packed = files.get(path);
  if (!packed) throw new Error(`${path} is not in the offline edition.`);
  return inflateSync(strToU8(atob(packed.text), true));
}

export function readFile(path: string): string {
  return strFromU8(readBytes(path));
}

/** The offline edition's bundle has this in place of browser/assets.ts. */
export async function loadAsset(path: string): Promise<string> {
  return readFile(path);
}
