import type { Marks } from '../surface.ts';
import { editor, Range } from './monaco.ts';
import { rangeOf } from './range.ts';

const stickiness = editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges;

export function decorationsFor(
  model: editor.ITextModel,
  marks: Marks,
): editor.IModelDeltaDecoration[] {
  const lines = (['step', 'error'] as const).flatMap((kind) => {
    const line = marks[kind];
    if (line === undefined || line > model.getLineCount()) return [];
    const options = {
      isWholeLine: true,
      className: `mark-${kind}`,
      marginClassName: `mark-${kind}`,
      lineNumberClassName: `sign-${kind}`,
    };
    return [{ range: new Range(line, 1, line, 1), options }];
  });
  const strays = marks.strays.map((span) => ({
    range: rangeOf(model, span),
    options: { inlineClassName: 'stray', stickiness },
  }));
  return [...lines, ...strays];
}
