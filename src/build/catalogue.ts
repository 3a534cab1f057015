import { dirname } from 'node:path';
import type { Course, GameCourse } from '#authoring/course.ts';
import type { Exercise } from '#authoring/exercise.ts';
import { exerciseId, MAIN, type Role } from '#common/exercise-id.ts';
import type { Language } from '#common/words.ts';

export interface ExerciseFolder {
  /** 'blocks/rotate' for a main exercise, or else such as 'blocks/rotate/mirror'. Ids are public. */
  id: string;
  slug: string;
  lessonId: string;
  course: string;
  /** From the project's root. A main exercise shares its lesson's. */
  folder: string;
  /** Whether the reader writes a whole program. It then has checks.ts, and nothing to `load`. */
  isProgram: boolean;
  role: Role;
  load(): Promise<Exercise>;
}

export interface LessonFolder {
  /** Such as 'blocks/rotate'. Ids are public. */
  id: string;
  course: string;
  slug: string;
  /** From the project's root, such as 'src/content/lessons/blocks/02-rotate'. */
  folder: string;
  /** The MDX as it is written. */
  text: Record<Language, string>;
  /** In the order that the text sets them. */
  exercises: ExerciseFolder[];
  /** Whether its exercises are programs. A lesson has only one kind. */
  hasPrograms: boolean;
  /** The exercise that the lesson opens on: its main one, or else its first. */
  opening: ExerciseFolder;
}

const texts = import.meta.glob<string>('/src/content/lessons/*/*/{en,zh}.mdx', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const exerciseFiles = import.meta.glob<Exercise>('/src/content/lessons/*/*/**/exercise.ts', {
  import: 'exercise',
});
const checkFiles = Object.keys(import.meta.glob('/src/content/lessons/*/*/**/checks.ts'));
const courseFiles = import.meta.glob<Course>('/src/content/lessons/*/course.ts', {
  import: 'course',
  eager: true,
});

/** Folders are the only list there is: their names give each lesson its id and its place. */
export const courses: (Course & { id: string })[] = Object.entries(courseFiles)
  .map(([path, course]) => ({ ...course, id: path.split('/')[4] }))
  .sort((a, b) => a.order - b.order);

type Named<Kind> = Kind & { id: string };

export function isGameCourse(course: Named<Course>): course is Named<GameCourse> {
  return 'article' in course;
}

export const gameCourses: Named<GameCourse>[] = courses.filter(isGameCourse);

function readText(folder: string, language: Language): string {
  const text = texts[`/${folder}/${language}.mdx`];
  if (text === undefined) throw new Error(`${folder} has no ${language}.mdx.`);
  return text;
}

const ROLES: Partial<Record<string, Role>> = { WarmUp: 'warm-up', Challenge: 'challenge' };

/** `<Lab>` sets the main exercise, and the other tags one in the lesson's `exercises/`. */
function readExercises(lessonId: string, lessonFolder: string, text: string): ExerciseFolder[] {
  const [course] = lessonId.split('/');
  const tags = [...text.matchAll(/<(Lab|Exercise|WarmUp|Challenge)\b(?: name="([^"]*)")?/g)];
  const found = tags.map(([tag, kind, name = '']): ExerciseFolder => {
    if (kind !== 'Lab' && (name === MAIN || !/^[a-z]+(-[a-z]+)*$/.test(name))) {
      throw new Error(
        `${lessonFolder}/en.mdx: write <${kind} name="…" title="…">, with a name in small letters and hyphens that is not "${MAIN}".`,
      );
    }
    const slug = name || MAIN;
    const folder = name ? `${lessonFolder}/exercises/${name}` : lessonFolder;
    const load = exerciseFiles[`/${folder}/exercise.ts`];
    const isProgram = checkFiles.includes(`/${folder}/checks.ts`);
    if (!load && !isProgram)
      throw new Error(`${lessonFolder}/en.mdx has ${tag}, but ${folder} has no exercise.ts.`);
    const [id, role] = [exerciseId(lessonId, slug), ROLES[kind] ?? 'core'];
    return { id, slug, lessonId, course, folder, isProgram, role, load };
  });
  for (const file of [...Object.keys(exerciseFiles), ...checkFiles]) {
    const uses = found.filter(({ folder }) => dirname(file) === `/${folder}`).length;
    if (file.startsWith(`/${lessonFolder}/`) && uses !== 1) {
      throw new Error(`${lessonFolder}/en.mdx must set ${file.slice(1)} once, not ${uses} times.`);
    }
  }
  if (found.length === 0) throw new Error(`${lessonFolder}/en.mdx has no <Lab> or <Exercise>.`);
  return found;
}

function readLesson(folder: string): LessonFolder {
  const [course, name] = folder.split('/').slice(3);
  const slug = /^\d\d-([a-z-]+)$/.exec(name)?.[1];
  if (!slug) throw new Error(`${folder}: name a lesson's folder like 02-rotate.`);
  if (!courses.some(({ id }) => id === course)) {
    throw new Error(`${folder}: its course has no course.ts. Add one beside the lesson folders.`);
  }
  const id = `${course}/${slug}`;
  const text = { en: readText(folder, 'en'), zh: readText(folder, 'zh') };
  const own = readExercises(id, folder, text.en);
  const opening = own.find((exercise) => exercise.slug === MAIN) ?? own[0];
  const hasPrograms = opening.isProgram;
  if (own.some(({ isProgram }) => isProgram !== hasPrograms)) {
    throw new Error(`${folder}: its exercises must all have exercise.ts, or all checks.ts.`);
  }
  return { id, course, slug, folder, text, exercises: own, hasPrograms, opening };
}

const folders = Object.keys(texts).map((path) => path.slice(1, path.lastIndexOf('/')));
const found = [...new Set(folders)].sort().map(readLesson);

/** Every lesson, in reading order. */
export const lessons: LessonFolder[] = courses.flatMap(({ id }) => lessonsOf(id));

/** The lessons to build and to test: all, unless `npm run test:lesson` has named one. */
export const selectedLessons: LessonFolder[] = process.env.ONLY_LESSON
  ? [findLesson(process.env.ONLY_LESSON)]
  : lessons;

/** The exercises of these lessons in which the reader writes one function. */
export function functionExercises(among: LessonFolder[] = lessons): ExerciseFolder[] {
  return among.flatMap(({ exercises, hasPrograms }) => (hasPrograms ? [] : exercises));
}

export function lessonsOf(course: string): LessonFolder[] {
  return found.filter((lesson) => lesson.course === course);
}

/** After a course's last lesson comes its finished game or, if it has none, the next course. */
export function lessonAfter(lesson: LessonFolder): LessonFolder | undefined {
  const next = lessons[lessons.indexOf(lesson) + 1];
  return next?.course === lesson.course || !isGameCourse(findCourse(lesson.course))
    ? next
    : undefined;
}

export function findLesson(id: string): LessonFolder {
  const lesson = found.find((candidate) => candidate.id === id);
  if (!lesson) throw new Error(`There is no lesson with the id "${id}".`);
  return lesson;
}

export function findExercise(id: string): ExerciseFolder {
  const exercise = found.flatMap((lesson) => lesson.exercises).find((each) => each.id === id);
  if (!exercise) throw new Error(`There is no exercise with the id "${id}".`);
  return exercise;
}

export function findCourse(id: string): Course & { id: string } {
  const course = courses.find((candidate) => candidate.id === id);
  if (!course) throw new Error(`There is no course with the id "${id}".`);
  return course;
}

/** What must pass for a lesson to count as passed: its main exercise, or else its other core ones. */
export function requiredIds({ opening, exercises }: LessonFolder): string[] {
  if (opening.slug === MAIN) return [opening.id];
  return exercises.filter(({ role }) => role === 'core').map(({ id }) => id);
}
