import type { Language } from '#common/words.ts';

export const EXAMPLES = ['catcher', 'bird', 'pong', 'maze', 'paint'] as const;

/** What the build puts in a file beside the page, for when it is wanted. */
export interface StudioFiles {
  examples: Record<(typeof EXAMPLES)[number], string>;
  /** The kit that a game is taken away with. */
  kit: { typeScript: string; javaScript: string };
  /** What a project needs from npm. */
  versions: Record<'typescript' | 'vite', string>;
}

export function studioFilesPath(language: Language): string {
  return `${language}/studio/files.json`;
}
