import type { Problem } from '../../../protocol/fault.ts';

/** Where the parser gave up. */
export interface Failure {
  message: string;
  position: number;
  source: string;
  /** The source with its comments and the insides of its strings blanked. */
  bare: string;
  lineAt(position: number): number;
}

export type Diagnosis = (failure: Failure) => Problem | undefined;

/** The last position before `position` that is not a space, or 0. */
export function previousMark(bare: string, position: number): number {
  return Math.max(0, bare.slice(0, position).trimEnd().length - 1);
}
