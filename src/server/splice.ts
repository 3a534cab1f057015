/** Reading and writing a whole term's JSON for each keystroke would be most of the server's work. */
import type { Changes } from '#storage/live/changes.ts';
import { asciiJson } from '#storage/work-file.ts';

const SECTIONS = ['lessons', 'games', 'memories'] as const;

/** Where a value lies. JSON has no line break in a string, so a line's indent gives its depth. */
function spanOf(text: string, path: string[]): [start: number, end: number] | undefined {
  let [start, end] = [0, text.length];
  for (const [depth, key] of path.entries()) {
    const newLine = `\n${' '.repeat(depth + 1)}`;
    const label = `${newLine}${asciiJson(key)}: `;
    const at = text.indexOf(label, start);
    if (at < 0 || at >= end) return undefined;
    start = at + label.length;
    if (text.startsWith('{\n', start)) {
      end = text.indexOf(`${newLine}}`, start) + newLine.length + 1;
    } else {
      end = text.indexOf('\n', start);
      if (text[end - 1] === ',') end--;
    }
  }
  return [start, end];
}

/**
 * The text that `workFileText` would give after these changes, made from the text that it gave
 * before. Undefined unless the changes only replace entries.
 */
export function splice(
  text: string,
  changes: Changes,
  heading: { name: string; savedAt: string },
): string | undefined {
  const { place, setAside, ownRules = {}, deletedGames = [] } = changes;
  if (setAside || Object.keys(ownRules).length > 0 || deletedGames.length > 0) return undefined;
  const edits = [
    ...SECTIONS.flatMap((section) =>
      Object.entries(changes[section] ?? {}).map(([id, value]) => ({ path: [section, id], value })),
    ),
    ...Object.entries({ ...heading, place }).map(([key, value]) => ({ path: [key], value })),
  ];
  for (const { path, value } of edits.filter(({ value }) => value !== undefined)) {
    const span = spanOf(text, path);
    if (!span) return undefined;
    const json = asciiJson(value).replaceAll('\n', `\n${' '.repeat(path.length)}`);
    text = text.slice(0, span[0]) + json + text.slice(span[1]);
  }
  return text;
}
