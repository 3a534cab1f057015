import { createElement } from '#browser/create-element.ts';
import { findChild } from '#browser/find-child.ts';
import { clamp } from '#common/clamp.ts';
import { codeBlock } from '#components/code/code-block.ts';
import {
  readLessonData,
  type ExerciseData,
  type LessonData,
} from '#components/lesson/lesson-data.ts';
import { exercisePart } from '#components/lesson/part-ids.ts';
import { labStrings } from '#content/strings/lab.ts';
import { worksheetStrings } from '#content/strings/worksheet.ts';

const LINES = { prediction: 1, mostForWarmUp: 3, mostForCode: 9, longestStarter: 30 };

function paper(className: string, ...children: (Node | string)[]): HTMLElement {
  return createElement('div', `on-paper ${className}`, ...children);
}

function titled(className: string, title: string, ...children: Node[]): HTMLElement {
  return paper(className, createElement('h3', '', title), ...children);
}

function lines(count: number): HTMLElement[] {
  return Array.from({ length: count }, () => createElement('div', 'paper-line'));
}

/** A shut <details> prints nothing, so what it holds is copied out. */
function contentsOf(details: Element): Node[] {
  return [...details.children].slice(1).map((child) => child.cloneNode(true));
}

const titleOf = (details: Element): string => findChild(details, 'summary').textContent;

function taskOf(main: HTMLElement, slug: string): HTMLElement {
  return findChild(main, `#${exercisePart('lab', slug)}`);
}

/** A challenge is for the computer: the sheet has only its task. */
const isWritten = ({ role }: ExerciseData): boolean => role !== 'challenge';

function addRoomToWrite(main: HTMLElement, { language, exercises }: LessonData): void {
  const strings = worksheetStrings[language];
  const fields = strings.fields.map((field) => createElement('span', '', field));
  main.prepend(paper('paper-fields', ...fields));
  const why = titled('', strings.why, ...lines(LINES.prediction));
  main.querySelector('[data-part="predict"]')?.append(why);
  for (const { slug, role, starter, solution } of exercises.filter(isWritten)) {
    const known = new Set(starter.split('\n'));
    const toWrite = solution.split('\n').filter((line) => !known.has(line)).length;
    const room =
      role === 'warm-up'
        ? paper('', ...lines(clamp(toWrite, 1, LINES.mostForWarmUp)))
        : titled('', strings.yourCode, ...lines(clamp(toWrite + 1, 2, LINES.mostForCode)));
    taskOf(main, slug).append(room);
  }
}

function addAnswers(main: HTMLElement, { language, exercises }: LessonData): void {
  const answer = (title: string, ...children: Node[]): HTMLElement =>
    titled('paper-answer', title, ...children);
  main.prepend(
    paper('paper-fields', createElement('b', '', worksheetStrings[language].withAnswers)),
  );
  const because = main.querySelector('.predict-answer');
  because?.closest('.part')?.append(answer(titleOf(because), ...contentsOf(because)));
  for (const { slug, solution } of exercises) {
    const task = taskOf(main, slug);
    const hints = [...task.querySelectorAll('.hint')];
    const items = hints.map((hint) => createElement('li', '', ...contentsOf(hint)));
    if (hints.length > 0) task.append(answer(titleOf(hints[0]), createElement('ol', '', ...items)));
    task.append(answer(labStrings[language].solution, codeBlock(solution)));
  }
  const notes = findChild(main, '.teacher-notes');
  findChild(main, '.lesson-text').append(answer(titleOf(notes), ...contentsOf(notes)));
}

/** Adds to a lesson's tasks what only their printed form has. It all has the class `on-paper`. */
export function addWorksheet(main: HTMLElement, withAnswers: boolean): void {
  const lesson = readLessonData();
  const exercises = lesson.exercises.map((exercise) => ({ ...exercise, ...exercise.excerpt }));
  for (const { slug, starter } of exercises.filter(isWritten)) {
    // Longer code would fill the sheet. Pupils have it on the screen.
    const fits = starter.split('\n').length <= LINES.longestStarter;
    if (starter.trim() && fits) taskOf(main, slug).append(paper('', codeBlock(starter)));
  }
  (withAnswers ? addAnswers : addRoomToWrite)(main, { ...lesson, exercises });
}
