import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gameCourses } from '#build/catalogue.ts';
import { briefOf, finalRuleExercises } from '#build/exercise-code.ts';

const SKELETON = ['demo', 'game', 'rulebook', 'sounds', 'state', 'update', 'view'];

describe.for(gameCourses)('src/games/$id', ({ id }) => {
  test('has the files that every game has', () => {
    const files = readdirSync(`src/games/${id}`);
    expect(files).toEqual(expect.arrayContaining(SKELETON.map((name) => `${name}.ts`)));
  });

  test('has only taught rules and their helpers in rules/', () => {
    const folder = `src/games/${id}/rules/`;
    const reached = new Set(finalRuleExercises(id).map((rule) => briefOf(rule).solutionFile));
    for (const file of reached) {
      const imports = readFileSync(file, 'utf8').matchAll(/from '\.\/([\w-]+\.ts)'/g);
      for (const [, name] of imports) reached.add(folder + name);
    }
    expect(new Set(readdirSync(folder).map((name) => folder + name))).toEqual(reached);
  });
});
