import type { Pass } from './guard.ts';
import type { Parsed } from './parsed.ts';
import { declaredBy } from './scopes.ts';
import { ancestorsOf, isFunction } from './tree.ts';

/**
 * Makes a whole program hand its meter a way to read and to set each top-level name, and lets the
 * meter choose each top-level variable's first value. The kit finds `draw` so, and checks try cases.
 */
export function topLevelPass({ output }: Parsed, meter: string): Pass {
  const given = `${meter}given`;
  return (path) => {
    const { node } = path;
    if (node.type === 'Program') {
      const ids = [...declaredBy(path)].sort((a, b) => a.start - b.start);
      const fields = ids.map(
        ({ name }) => `["${name}"]:(...${given})=>${given}.length?${name}=${given}[0]:${name}`,
      );
      output.open(0, `${meter}.topLevel={${fields.join()}};`);
    }
    if (node.type !== 'VariableDeclarator' || node.id.type !== 'Identifier') return;
    const isTopLevel = ancestorsOf(path).every(({ node: { type } }) =>
      /^(VariableDeclaration|ExportNamedDeclaration|Program)$/.test(type),
    );
    if (isTopLevel && node.init && !isFunction(node.init)) {
      output.wrap(node.init, `${meter}.firstValue("${node.id.name}",(`, '))');
    }
  };
}
