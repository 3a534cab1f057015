import { basename, dirname, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { BROWSERS } from './browsers.ts';
import type { ExerciseFolder, LessonFolder } from './catalogue.ts';
import type { Imported } from './declarations.ts';
import { briefOf, finalRuleExercises } from './exercise-code.ts';
import { parametersOf } from './parameter-shapes.ts';

const ENTRY = 'worker-entry.js';
const SERVE_ROUNDS = "import { serveRounds } from '#runner/worker/round/serve.ts';";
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

function givenField(given: Imported): string {
  const { name } = given;
  const parameters = parametersOf(given);
  return parameters ? `${name}: checkCalls(${quote(name)}, ${name}, ${quote(parameters)})` : name;
}

async function classicScript(contents: string, plugins: Plugin[] = []): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: resolve('src'), sourcefile: ENTRY },
    plugins,
    target: BROWSERS,
    format: 'iife',
    charset: 'utf8',
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** A classic script that serves a worker's contents. `head` imports what `fields` refer to. */
async function bundle(exercises: ExerciseFolder[], head: string, fields: string): Promise<string> {
  const briefs = exercises.map(briefOf);
  const imports = new Set<string>();
  const slots: string[] = [];
  for (const [index, { task, imports: imported }] of briefs.entries()) {
    const given = imported.filter(({ isType }) => !isType);
    for (const { name, file } of given) imports.add(`import { ${name} } from ${quote(file)};`);
    const { returns } = await exercises[index].load();
    const names = given.map(givenField).join();
    slots.push(`${task.name}: { returns: ${quote(returns)}, given: { ${names} } }`);
  }
  const contents = `
    import { checkCalls } from '#runner/worker/check-calls.ts';
    import { serve } from '#runner/worker/serve.ts';
    ${head}
    ${[...imports].join('\n')}
    serve({ ${fields}, slots: { ${slots.join()} } });`;
  return classicScript(contents, [liveRules(briefs.map(({ task }) => task.name))]);
}

/** One exercise's checks, and its game if it has one. */
export function exerciseWorker(exercise: ExerciseFolder): Promise<string> {
  const { task, parameters } = briefOf(exercise);
  return bundle(
    [exercise],
    `import { exercise } from ${quote(resolve(exercise.folder, 'exercise.ts'))};`,
    `scenario: exercise.scenario, checks: { ...${quote({ name: task.name, parameters })}, exercise }`,
  );
}

/** The finished game, with a slot for each taught rule. */
export function gameWorker(course: string): Promise<string> {
  const head = `import { game } from '#games/${course}/game.ts';`;
  return bundle(finalRuleExercises(course), head, 'scenario: { game }');
}

/** The kit, for whole programs to run on. */
export function programWorker(): Promise<string> {
  return classicScript(`${SERVE_ROUNDS} serveRounds();`);
}

/** The same, with the checks of all of a lesson's programs. */
export function checkingWorker({ exercises }: LessonFolder): Promise<string> {
  const imports = exercises.map(
    ({ folder }, at) => `import { checks as c${at} } from ${quote(resolve(folder, 'checks.ts'))};`,
  );
  const fields = exercises.map(({ slug }, at) => `${quote(slug)}: c${at}`);
  return classicScript(`${SERVE_ROUNDS} ${imports.join('')}
    import { checking } from '#runner/worker/round/check/examiner.ts';
    serveRounds(checking({ ${fields.join()} }));`);
}
