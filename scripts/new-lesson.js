// Scaffolds a lesson, or one more exercise in a lesson, that already passes its tests.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { courseIds, lessonsIn, nextFolder } from './lesson-folders.js';
import { explainingFailure, ROOT, SetupError } from './setup/system.js';

const USAGE = `Usage: npm run new-lesson <course>/<lesson>              a new lesson
       npm run new-lesson <course>/<lesson>/<exercise>   another exercise in a lesson
Names are small letters and hyphens, as in snake/two-apples.`;
const NAME = /^[a-z]+(-[a-z]+)*$/;
const TEMPLATES = join(ROOT, 'scripts/templates');
const LANGUAGES = ['en', 'zh'];

/**
 * @param {string} file from the project's root
 * @param {string} before
 * @param {string} after
 */
function replaceIn(file, before, after) {
  const path = join(ROOT, file);
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll(before, after));
}

/**
 * @param {string} lessonFolder
 * @param {string} name
 * @returns {string} the exercise's folder
 */
function addExercise(lessonFolder, name) {
  const folder = `${lessonFolder}/exercises/${name}`;
  if (name === 'main')
    throw new SetupError('"main" is the exercise in a lesson’s own folder. Choose another name.');
  if (existsSync(join(ROOT, folder))) throw new SetupError(`${folder} is there already.`);
  cpSync(join(TEMPLATES, 'exercise'), join(ROOT, folder), { recursive: true });
  for (const language of LANGUAGES) {
    const text = readFileSync(join(TEMPLATES, `exercise-${language}.mdx`), 'utf8');
    replaceIn(
      `${lessonFolder}/${language}.mdx`,
      '<Predict>',
      `${text.replace('EXERCISE_NAME', name)}\n<Predict>`,
    );
  }
  return folder;
}

/**
 * @param {string} course
 * @param {string} slug
 * @returns {string} the lesson's folder
 */
function addLesson(course, slug) {
  const folder = nextFolder(course, slug);
  cpSync(join(TEMPLATES, 'lesson'), join(ROOT, folder), { recursive: true });
  replaceIn(`${folder}/exercises/double/scenario.ts`, '#games/snake/', `#games/${course}/`);
  for (const language of LANGUAGES)
    replaceIn(`${folder}/${language}.mdx`, 'LESSON_ID', `${course}/${slug}`);
  addExercise(folder, 'half');
  return folder;
}

explainingFailure(() => {
  const names = process.argv.slice(2).flatMap((argument) => argument.split('/'));
  const [course, slug, exercise] = names;
  if (!slug || names.length > 3 || !names.every((name) => NAME.test(name)))
    throw new SetupError(USAGE);
  if (!courseIds().includes(course)) {
    throw new SetupError(
      `There is no course "${course}". The courses are ${courseIds().join(', ')}.`,
    );
  }
  const id = `${course}/${slug}`;
  const lesson = lessonsIn(course).find((candidate) => candidate.id === id);
  if (lesson && !exercise) throw new SetupError(`${id} is there already, in ${lesson.folder}.`);
  if (!lesson && exercise) throw new SetupError(`There is no lesson ${id} to add an exercise to.`);
  const folder = lesson ? addExercise(lesson.folder, exercise) : addLesson(course, slug);
  console.log(
    `Made ${folder}.\nSee it:  npm run dev, then open /en/${id}/\nTest it: npm run test:lesson ${id}`,
  );
});
