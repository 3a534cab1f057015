import type { Parsed } from './parsed.ts';
import { namesIn } from './tree.ts';

/**
 * Takes out each `export`, and gives the variable that holds the function called `name`:
 * one declared or exported under that name, or else the default export.
 */
export function unwrapExports(parsed: Parsed, name: string, spare: string): string | undefined {
  const { tree, output, text } = parsed;
  let found = tree.body.flatMap(namesIn).find((id) => id.name === name)?.name;
  let byDefault: string | undefined;

  for (const node of tree.body) {
    if (node.type === 'ExportNamedDeclaration') {
      output.replace(node.start, node.declaration?.start ?? node.end);
      for (const { local, exported } of node.specifiers) {
        if (local.type !== 'Identifier' || exported.type !== 'Identifier') continue;
        if (exported.name === name) found = local.name;
        if (exported.name === 'default') byDefault = local.name;
      }
    } else if (node.type === 'ExportDefaultDeclaration') {
      const end = text.indexOf('default', node.start) + 'default'.length;
      byDefault = namesIn(node)[0]?.name ?? spare;
      output.replace(node.start, end, byDefault === spare ? `const ${spare}=` : '');
    }
  }
  return found ?? byDefault;
}
