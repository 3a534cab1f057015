import type { Parsed } from '../compile/parsed.ts';
import type { Edit } from './edit.ts';
import { Editing } from './editing.ts';
import * as shape from './shape-edits.ts';
import { vocabularyOf } from './vocabulary.ts';
import * as word from './word-edits.ts';

/** The most natural first. A needless term is dropped before other edits can cancel it out. */
const KINDS = [
  word.twinOperator,
  shape.droppedTerm,
  word.otherValue,
  word.otherField,
  word.otherNumber,
  word.otherOperator,
  shape.otherBrackets,
  shape.otherOrder,
  word.otherVariable,
  shape.otherSign,
  shape.oneMoreOrLess,
  word.nameForNumber,
  word.otherBound,
  shape.addedTerm,
];

/** Every small edit of the reader's code, made as they are asked for. */
export function* smallEdits(parsed: Parsed, modelAnswer: Parsed): Generator<Edit, void> {
  const code = new Editing(parsed, vocabularyOf([modelAnswer, parsed]));
  for (const kind of KINDS) {
    for (const path of parsed.paths) yield* kind(path, code);
  }
}
