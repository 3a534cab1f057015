import { basename, dirname, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { BROWSERS } from './browsers.ts';
import { lessonsOf, type LessonFolder } from './catalogue.ts';
import { briefOf } from './lesson-code.ts';

const ENTRY = 'worker-entry.js';
const quote = JSON.stringify;

const isInRules = (file: string): boolean => basename(dirname(file)) === 'rules';

/** Sends imports of a rule, from another rule or for a reader's use, through `liveRule`. */
function liveRules(names: string[]): Plugin {
  const nameOf = (file: string): string =>
    basename(file, '.ts').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return {
    name: 'live-rules',
    setup(bundler) {
      bundler.onResolve({ filter: /\.ts$/ }, ({ path, importer, resolveDir, namespace }) => {
        const file = resolve(resolveDir, path);
        const fromRule = isInRules(importer) || basename(importer) === ENTRY;
        const live = namespace !== 'live' && fromRule && isInRules(file);
        return live && names.includes(nameOf(file)) ? { path: file, namespace: 'live' } : undefined;
      });
      bundler.onLoad({ filter: /./, namespace: 'live' }, ({ path }) => ({
        resolveDir: dirname(path),
        contents: `
          import { liveRule } from '#runner/worker/live-rules.ts';
          import { ${nameOf(path)} as finished } from ${quote(path)};
          export * from ${quote(path)};
          export const ${nameOf(path)} = liveRule(${quote(nameOf(path))}, finished);`,
      }));
    },
  };
}

/** A classic script that serves the kit: `head` imports what the fields in `kit` refer to. */
async function bundle(lessons: LessonFolder[], head: string, kit: string): Promise<string> {
  const briefs = lessons.map(briefOf);
  const imports = new Set<string>();
  const slots: string[] = [];
  for (const [index, { task, imports: imported }] of briefs.entries()) {
    for (const { name, file, isType } of imported) {
      if (!isType) imports.add(`import { ${name} } from ${quote(file)};`);
    }
    const { returns } = await lessons[index].loadExercise();
    slots.push(`${task.name}: { returns: ${quote(returns)}, given: { ${task.given.join()} } }`);
  }
  const contents = `
    import { serve } from '#runner/worker/serve.ts';
    ${head}
    ${[...imports].join('\n')}
    serve({ ${kit}, slots: { ${slots.join()} } });`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: resolve('src'), sourcefile: ENTRY },
    plugins: [liveRules(briefs.map(({ task }) => task.name))],
    target: BROWSERS,
    format: 'iife',
    charset: 'utf8',
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

export function lessonWorker(lesson: LessonFolder): Promise<string> {
  const { task, parameters } = briefOf(lesson);
  return bundle(
    [lesson],
    `import { exercise } from ${quote(resolve(lesson.folder, 'exercise.ts'))};`,
    `scenario: exercise.scenario, lesson: { ...${quote({ name: task.name, parameters })}, exercise }`,
  );
}

/** The lessons that teach the finished game's rules in their final form. */
export function finalRuleLessons(course: string): LessonFolder[] {
  return lessonsOf(course).filter((lesson) => briefOf(lesson).isFinalRule);
}

/** The finished game, with a slot for each taught rule. */
export function gameWorker(course: string): Promise<string> {
  const head = `import { game } from '#games/${course}/game.ts';`;
  return bundle(finalRuleLessons(course), head, 'scenario: { game }');
}
