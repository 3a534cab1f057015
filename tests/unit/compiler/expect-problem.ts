import { expect } from 'vitest';
import type { Problem } from '#runner/protocol/fault.ts';

/** The kind, the line, a phrase of the English, and whole sentences in both languages. */
export function expectProblem(
  problem: Problem | undefined,
  [kind, line, says]: [string, number | undefined, string, ...unknown[]],
): void {
  expect({ kind: problem?.kind, line: problem?.line }).toEqual({ kind, line });
  const { what, advice } = problem!;
  expect(`${what.en} ${advice.en}`).toContain(says);
  for (const text of [what.zh, advice.zh]) expect(text).toMatch(/\p{Script=Han}.*[。？]$/u);
  for (const text of [what.en, what.zh, advice.en, advice.zh])
    expect(text.split('`').length % 2).toBe(1);
}
