import { pick, randomIndex, type Random } from '#games/engine/random.ts';

/*
 * Random programs that always end. In a template, E is an expression, S a statement, B a block,
 * and N a name that is new. «Types» are left out of the plain version.
 */

const ATOMS = [
  'a',
  'b',
  '0',
  '1',
  '2',
  '-1',
  '0.5',
  "'1'",
  'null',
  'undefined',
  'list.length',
  'box.n',
];

// prettier-ignore
const EXPRESSIONS = [
  '(E + E)', '(E - E * E)', '(E % E)', '(E / E)', '(E < E)', '(E && E)', '(E ?? E)', '(E ? E : E)',
  '(E, E)', '(a = E)', '(b += E)', 'a++', '--b', '(typeof E)', '`${E}\n`', '(E« as number»)',
  'list[E]', 'list«!»[E, 1]', 'grid[1]«!»[E]', 'grid[E]?.[E]', 'grid[list[0]][E]', 'box.no?.x[E].y(E)',
  '(list[(E) & 3] = E)', 'list[1]«!»++', '(delete list[2])', "box['add']«!»(E)", '(box?.add)(E)',
  'note«<number>»(E)', 'note(\nE // )\n)', 'Math.max(...[E, E])', '((x«: number» = E)«: any» => x)()',
  '(() => ({ v: E }))().v', '(() => () => E)()()', '(function (x«?: 1») { S; return x })(E)',
  'list.map((x) => x + E)[0]', 'new [Box][0](E).n', 'new (note(Box))(E).add(1)', '(«<any>»E)',
  '(new class { «private »v«: any» = E\n w() { return this.v } }).w()', '[...(function* () { yield E })()][0]',
];

// prettier-ignore
const STATEMENTS = [
  'note(E);', 'a = E\n', 'b = (E)« satisfies any»\n', '{ const N«: number» = E; note(N) }', 'var v = E;',
  '{ [list[0], list[1]] = [E, list[0]] }', '{ ({ n: list[2] = E } = box) }', 'if (E) S', 'if (E) B else S',
  'if (E) note(1)\nelse if (E) B', 'for (let N = 0; N < 2; N++) S', 'for (const N of [E, E]) B',
  'for (list[0] of [1, 2]) S', 'for (var N in box) note(N);', '{ let N = 0; while (N++ < 2) S }',
  '{ let N = 0; do S while (++N < 2) }', 'N: for (const x of [1, 2]) for (;;) { S; continue N }',
  'N: { S; if (E) break N; S }', 'for (;;) { S; break }', 'switch (E) { case 1: S; case E: S; break; default: S }',
  'try B catch { S }', 'try { S; throw E } catch (N«: any») { S } finally B', 'if (E) return E;',
  'if (E) return\n', '{ note(N()); function N()«: any» { S; return(E) } }', '{ «type N = 1;» }', ';',
];

const OPENING = `const notes«: unknown[]» = [];
const note = «<T,>»(x«: T») => (notes.push(typeof x === 'function' || x), x)
class Box { constructor(n«: any») { this.n = n } add(x) { return this.n += x } }
function rotate(grid«: Grid») {
  let a = 1, b = 2, list = [0, 1, 2], box = new Box(3);
  const result = (() => {`;
const CLOSING = '})();\n  return [result, a, b, list, box.n, notes];\n}';

export function randomProgram(random: Random): { typed: string; plain: string } {
  let names = 0;

  function grow(template: string, depth: number): string {
    const name = `n${names++}`;
    return template.replace(/\b[ESBN]\b/g, (part) => {
      if (part === 'N') return name;
      if (part === 'B') return grow('{ S\n S }', depth);
      const isLeaf = randomIndex(random, 4) >= depth;
      if (part === 'S') return grow(isLeaf ? 'note(E);' : pick(random, STATEMENTS), depth - 1);
      return isLeaf ? pick(random, ATOMS) : grow(pick(random, EXPRESSIONS), depth - 1);
    });
  }

  const program = OPENING + grow('S\nS\nS', 4) + CLOSING;
  return { typed: program.replace(/[«»]/g, ''), plain: program.replace(/«.*?»/g, '') };
}
