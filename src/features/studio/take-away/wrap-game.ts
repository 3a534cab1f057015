import type { Language } from '#common/words.ts';
import { takeAwayStrings } from '#content/strings/take-away.ts';
import { HOOKS, KEYS } from '#kit/names.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import { namesIn } from '#runner/compiler/compile/tree.ts';
import { plainSource } from '#runner/compiler/program/plain-source.ts';

/** A game that compiles, ready to leave the studio. */
export interface Leaving {
  title: string;
  source: string;
  /** The keys that get touch buttons. */
  keys: string[];
  language: Language;
}

/**
 * The reader's code inside a function, so that `restart` can run it again and its names can shadow
 * the kit's. It is not indented, which would change its multi-line strings.
 */
export function wrapGame({ source, language }: Leaving, as: 'TypeScript' | 'JavaScript'): string {
  const strings = takeAwayStrings[language];
  const names = parse(source)
    .tree.body.flatMap(namesIn)
    .map(({ name }) => name);
  const hooks = HOOKS.filter((hook) => names.includes(hook));
  return `// ${strings.yourGame}
function game() {

${plainSource(source, as).trim()}

// ${strings.hooks}
return { ${hooks.join(', ')} };
}
`;
}

export function startLine({ keys, language }: Leaving): string {
  const used = KEYS.filter((key) => keys.includes(key)).map((key) => `'${key}'`);
  return `// ${takeAwayStrings[language].start}\nplay(game, [${used.join(', ')}]);\n`;
}
