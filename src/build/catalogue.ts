import type { Course } from '#authoring/course.ts';
import type { Exercise } from '#authoring/exercise.ts';

export interface LessonFolder {
  /** Such as 'blocks/rotate'. Ids are public. */
  id: string;
  course: string;
  slug: string;
  /** From the project's root, such as 'src/content/lessons/blocks/02-rotate'. */
  folder: string;
  loadExercise(): Promise<Exercise>;
}

const exercises = import.meta.glob<Exercise>('/src/content/lessons/*/*/exercise.ts', {
  import: 'exercise',
});
const courseFiles = import.meta.glob<Course>('/src/content/lessons/*/course.ts', {
  import: 'course',
  eager: true,
});

/** Folders are the only list there is: their names give each lesson its id and its place. */
export const courses: (Course & { id: string })[] = Object.entries(courseFiles)
  .map(([path, course]) => ({ ...course, id: path.split('/')[4] }))
  .sort((a, b) => a.order - b.order);

function readFolder(path: string): LessonFolder {
  const folder = path.slice(1, -'/exercise.ts'.length);
  const [course, name] = folder.split('/').slice(3);
  const slug = /^\d\d-([a-z-]+)$/.exec(name)?.[1];
  if (!slug) throw new Error(`${folder}: name a lesson's folder like 02-rotate.`);
  if (!courses.some(({ id }) => id === course)) {
    throw new Error(`${folder}: its course has no course.ts. Add one beside the lesson folders.`);
  }
  return { id: `${course}/${slug}`, course, slug, folder, loadExercise: exercises[path] };
}

const found = Object.keys(exercises).sort().map(readFolder);

/** Every lesson, in reading order. */
export const lessons: LessonFolder[] = courses.flatMap(({ id }) => lessonsOf(id));

export function lessonsOf(course: string): LessonFolder[] {
  return found.filter((lesson) => lesson.course === course);
}

export function findLesson(id: string): LessonFolder {
  const lesson = found.find((candidate) => candidate.id === id);
  if (!lesson) throw new Error(`There is no lesson with the id "${id}".`);
  return lesson;
}

export function findCourse(id: string): Course & { id: string } {
  const course = courses.find((candidate) => candidate.id === id);
  if (!course) throw new Error(`There is no course with the id "${id}".`);
  return course;
}
