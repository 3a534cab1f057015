import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { WILL_FAIL } from '../../unit/compiler/mistakes.ts';

const ENTRY = `
  import { explainFault } from '#runner/compiler/explain/explain-fault.ts';
  import { faultOf, TASK } from '../../unit/compiler/run.ts';
  window.explain = (source) => explainFault(faultOf(source), source, TASK);`;

test(
  "each mistake is understood in this browser's own words",
  { tag: '@firefox' },
  async ({ page }) => {
    const stdin = { contents: ENTRY, resolveDir: import.meta.dirname };
    const { outputFiles } = await build({ stdin, bundle: true, write: false });
    await page.evaluate(outputFiles[0].text);
    for (const [kind, line, , source] of WILL_FAIL) {
      const problem = await page.evaluate<{ kind: string; line?: number; original?: string }>(
        `explain(${JSON.stringify(source)})`,
      );
      expect.soft([problem.kind, problem.line], problem.original).toEqual([kind, line]);
    }
  },
);
