import { LANGUAGES } from '#common/words.ts';
import { closestTo } from '#runner/compiler/explain/spelling.ts';

/** Which of the `known` pages, such as 'blocks/rotate', a mistyped or cut-off path was meant for. */
export function nearestPage(path: string, known: string[]): string | undefined {
  const parts = path.toLowerCase().split('/').filter(Boolean);
  if (LANGUAGES.some((language) => language === parts[0])) parts.shift();
  for (; parts.length > 0; parts.pop()) {
    const wanted = parts.join('/');
    const found =
      known.find((page) => page === wanted) ??
      closestTo(wanted, known) ??
      known.find((page) => page.startsWith(wanted) || page.endsWith(`/${wanted}`));
    if (found) return found;
  }
  return undefined;
}
