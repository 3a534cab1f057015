import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './setup/system.js';

const LESSONS = 'src/content/lessons';

/** @returns {string[]} */
export function courseIds() {
  return readdirSync(join(ROOT, LESSONS)).filter((name) =>
    existsSync(join(ROOT, LESSONS, name, 'course.ts')),
  );
}

/**
 * A course's lessons in order, each with its folder from the project's root.
 * @param {string} course
 * @returns {{ id: string, number: number, folder: string }[]}
 */
export function lessonsIn(course) {
  return readdirSync(join(ROOT, LESSONS, course))
    .filter((name) => /^\d\d-/.test(name))
    .sort()
    .map((name) => ({
      id: `${course}/${name.slice(3)}`,
      number: Number(name.slice(0, 2)),
      folder: `${LESSONS}/${course}/${name}`,
    }));
}

/**
 * @param {string} course
 * @param {string} slug
 * @returns {string} the folder for a lesson at the end of the course
 */
export function nextFolder(course, slug) {
  const number = (lessonsIn(course).at(-1)?.number ?? 0) + 1;
  return `${LESSONS}/${course}/${String(number).padStart(2, '0')}-${slug}`;
}
