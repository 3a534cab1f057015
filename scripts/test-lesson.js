// Checks one lesson: its content tests, a build of its pages alone, and those pages in a browser.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { courseIds, lessonsIn } from './lesson-folders.js';
import { explainingFailure, npm, ROOT, SetupError } from './setup/system.js';

// Not dist/, which `npm start` may be serving.
const SITE = '.astro/one-lesson';

/**
 * The unit tests that import from a lesson, such as those of the figures that its text quotes.
 * @param {string} folder
 * @returns {string[]}
 */
function unitTestsOf(folder) {
  return globSync('tests/unit/**/*.test.ts', { cwd: ROOT }).filter((file) =>
    readFileSync(join(ROOT, file), 'utf8').includes(`${folder.replace('src/', '#')}/`),
  );
}

explainingFailure(() => {
  const lessons = courseIds().flatMap(lessonsIn);
  const wanted = process.argv[2];
  const lesson = lessons.find(({ id }) => id === wanted);
  if (!lesson || process.argv.length > 3) {
    const ids = lessons.map(({ id }) => `  ${id}`).join('\n');
    throw new SetupError(
      `${ids}\n\nName one of these lessons, as in: npm run test:lesson ${lessons[0].id}`,
    );
  }
  Object.assign(process.env, { ONLY_LESSON: lesson.id, SITE_FOLDER: SITE });
  npm('exec', '--', 'vitest', 'run', 'tests/content/lessons', ...unitTestsOf(lesson.folder));
  npm('exec', '--', 'astro', 'build', '--silent', '--outDir', SITE);
  npm('exec', '--', 'playwright', 'test', '--project=sweeps', 'every-page');
});
