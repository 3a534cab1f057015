import { createElement } from '#browser/create-element.ts';
import { findChild } from '#browser/find-child.ts';
import { clamp } from '#common/clamp.ts';
import { codeBlock } from '#components/code/code-block.ts';
import { readLessonData, type LessonData } from '#components/lesson/lesson-data.ts';
import { exercisePart } from '#components/lesson/part-ids.ts';
import { labStrings } from '#content/strings/lab.ts';
import { lessonStrings } from '#content/strings/lesson.ts';
import { worksheetStrings } from '#content/strings/worksheet.ts';

const LINES = { prediction: 2, further: 3, leastForCode: 6, mostForCode: 14 };

function paper(className: string, ...children: (Node | string)[]): HTMLElement {
  return createElement('div', `on-paper ${className}`, ...children);
}

function titled(className: string, title: string, ...children: Node[]): HTMLElement {
  return paper(className, createElement('h3', '', title), ...children);
}

function room(prompt: string, count: number): HTMLElement {
  const lines = Array.from({ length: count }, () => createElement('div', 'paper-line'));
  return titled('paper-room', prompt, ...lines);
}

/** A shut <details> prints nothing, so what it holds is copied out. */
function contentsOf(details: Element): Node[] {
  return [...details.children].slice(1).map((child) => child.cloneNode(true));
}

function taskOf(main: HTMLElement, slug: string): HTMLElement {
  return findChild(main, `#${exercisePart('lab', slug)}`);
}

function addForEveryone(main: HTMLElement, { language, exercises }: LessonData): void {
  const still = findChild(main, '.game-screen > .picture').cloneNode(true);
  findChild(main, '[data-part="play"]').append(paper('paper-still', still));
  for (const { slug, starter } of exercises) {
    const task = taskOf(main, slug);
    const glossary = task.querySelector('.glossary');
    if (glossary)
      task.append(titled('', lessonStrings[language].glossary, ...contentsOf(glossary)));
    task.append(titled('', worksheetStrings[language].starter, codeBlock(starter)));
  }
}

function addRoomToWrite(main: HTMLElement, { language, exercises }: LessonData): void {
  const strings = worksheetStrings[language];
  const fields = strings.fields.map((field) => createElement('span', '', field));
  main.prepend(paper('paper-fields', ...fields));
  main.querySelector('[data-part="predict"]')?.append(room(strings.why, LINES.prediction));
  for (const { slug, starter, solution } of exercises) {
    const known = new Set(starter.split('\n'));
    const toWrite = solution.split('\n').filter((line) => !known.has(line)).length;
    const lines = clamp(toWrite + 2, LINES.leastForCode, LINES.mostForCode);
    taskOf(main, slug).append(room(strings.yourCode, lines));
  }
  main.querySelector('[data-part="further"]')?.append(room(strings.yourIdea, LINES.further));
}

function addAnswers(main: HTMLElement, { language, exercises }: LessonData): void {
  const strings = lessonStrings[language];
  const answer = (title: string, ...children: Node[]): HTMLElement =>
    titled('paper-answer', title, ...children);
  main.prepend(
    paper('paper-fields', createElement('b', '', worksheetStrings[language].withAnswers)),
  );
  const because = main.querySelector('.predict-answer');
  because?.closest('.part')?.append(answer(strings.answer, ...contentsOf(because)));
  for (const { slug, solution } of exercises) {
    const task = taskOf(main, slug);
    const hints = [...task.querySelectorAll('.hint')].map((hint) =>
      createElement('li', '', ...contentsOf(hint)),
    );
    if (hints.length > 0) task.append(answer(strings.hint, createElement('ol', '', ...hints)));
    task.append(answer(labStrings[language].solution, codeBlock(solution)));
  }
  main.append(answer(strings.teacher, ...contentsOf(findChild(main, '.teacher-notes'))));
}

/** Adds to a lesson what only its printed form has. It all has the class `on-paper`. */
export function addWorksheet(main: HTMLElement, withAnswers: boolean): void {
  const lesson = readLessonData();
  const exercises = lesson.exercises.map((exercise) => ({ ...exercise, ...exercise.excerpt }));
  const data = { ...lesson, exercises };
  addForEveryone(main, data);
  if (withAnswers) addAnswers(main, data);
  else addRoomToWrite(main, data);
}
