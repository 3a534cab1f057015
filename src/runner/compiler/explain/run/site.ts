import type { Clue } from '../../../protocol/fault.ts';
import type { Task } from '../../../protocol/program.ts';
import type { Parsed } from '../../compile/parsed.ts';
import { isStatement, type Path } from '../../compile/tree.ts';

/** Where a fault happened. */
export interface Site {
  parsed: Parsed;
  task: Task;
  line: number | undefined;
  /** The nodes of the statements that start on that line, children first. */
  paths: Path[];
  clues: Clue[];
}

function statementOf(path: Path): Path {
  let statement = path;
  while (statement.parent && !isStatement(statement)) statement = statement.parent;
  return statement;
}

export function pathsAt({ paths, lineAt }: Parsed, line: number | undefined): Path[] {
  const startsThere = ({ node, parent }: Path): boolean => !!parent && lineAt(node.start) === line;
  return paths.filter((path) => startsThere(path) || startsThere(statementOf(path)));
}
