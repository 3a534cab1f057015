import type { Span } from '../edit.ts';
import { Range, type editor } from './monaco.ts';

export function rangeOf(model: editor.ITextModel, { start, end }: Span): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}
