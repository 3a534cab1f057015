import ts from 'typescript';
import type { Language } from '#common/words.ts';
import { flowchartStrings } from '#content/strings/flowchart.ts';
import type { Picture } from '#games/engine/scene.ts';
import { fork, inOrder, loop, skip } from './layout.ts';
import { box, LONGEST_STEP, diamond, moved, type Piece } from './pieces.ts';

const MARGIN = 3;

export interface Flowchart {
  picture: Picture;
  /** The function that it shows, if the code is one. */
  name?: string;
}

/** A chart says what happens, so declaring words and types are left out. */
function wordsOf(node: ts.Node): string {
  return node
    .getText()
    .replace(/\s+/g, ' ')
    .replace(/^(let|const) (\w+)(: [^=]+)? =/, '$2 =')
    .replace(/;$/, '');
}

const isStep = (node: ts.Node): boolean =>
  ts.isVariableStatement(node) || ts.isExpressionStatement(node);
const isShortStep = (node: ts.Node): boolean =>
  isStep(node) && wordsOf(node).length <= LONGEST_STEP;

/** Drawn from the code itself, so the two cannot disagree. */
export function flowchartOf(code: string, language: Language): Flowchart {
  const strings = flowchartStrings[language];

  /** Short steps in a row share a box, so that a chart stays legible on a slide. */
  function drawAll(nodes: readonly ts.Statement[]): Piece[] {
    const groups: ts.Statement[][] = [];
    for (const node of nodes) {
      const last = groups.at(-1);
      if (last && [last[0], node].every(isShortStep)) last.push(node);
      else groups.push([node]);
    }
    return groups.map((group) =>
      group.length > 1 ? box(group.map(wordsOf).join('\n')) : draw(group[0]),
    );
  }

  function draw(node: ts.Statement): Piece {
    if (ts.isBlock(node)) return inOrder(drawAll(node.statements));
    if (ts.isIfStatement(node)) {
      const [test, then] = [diamond(wordsOf(node.expression)), draw(node.thenStatement)];
      const otherwise = node.elseStatement && draw(node.elseStatement);
      return otherwise || then.isEnd
        ? fork(test, then, otherwise, strings)
        : skip(test, then, strings);
    }
    if (ts.isWhileStatement(node)) {
      return loop(diamond(wordsOf(node.expression)), draw(node.statement), strings);
    }
    if (ts.isForStatement(node) && node.initializer && node.condition && node.incrementor) {
      const body = inOrder([draw(node.statement), box(wordsOf(node.incrementor))]);
      return inOrder([
        box(wordsOf(node.initializer)),
        loop(diamond(wordsOf(node.condition)), body, strings),
      ]);
    }
    if (ts.isForOfStatement(node)) {
      const take = box(strings.takeNext(wordsOf(node.initializer).replace(/^\w+ /, '')));
      const test = diamond(strings.hasMore(wordsOf(node.expression)));
      return loop(test, inOrder([take, draw(node.statement)]), strings);
    }
    if (ts.isReturnStatement(node)) return box(wordsOf(node), 'end');
    if (isStep(node)) return box(wordsOf(node));
    throw new Error(`A flowchart cannot show "${wordsOf(node)}".`);
  }

  const { statements } = ts.createSourceFile('chart.ts', code, ts.ScriptTarget.Latest, true);
  const declared = statements.find(ts.isFunctionDeclaration);
  const steps = drawAll(declared?.body?.statements ?? statements);
  const end = steps.at(-1)?.isEnd ? [] : [box(strings.end, 'end')];
  const whole = inOrder([box(strings.start, 'start'), ...steps, ...end]);
  const picture = {
    width: whole.left + whole.right + 2 * MARGIN,
    height: whole.height + 2 * MARGIN,
    shapes: moved(whole, whole.left + MARGIN, MARGIN),
  };
  return { picture, name: declared?.name?.text };
}
