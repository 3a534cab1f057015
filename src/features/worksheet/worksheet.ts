import { codeLines, createElement } from '#browser/create-element.ts';
import { findChild, readData } from '#browser/page-data.ts';
import { labStrings } from '#content/strings/lab.ts';
import { lessonStrings } from '#content/strings/lesson.ts';
import { worksheetStrings } from '#content/strings/worksheet.ts';
import type { LabData } from '#features/lab/lab-data.ts';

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

function addForEveryone(main: HTMLElement, { language, starter }: LabData): void {
  const still = findChild(main, '.game-screen > .picture').cloneNode(true);
  findChild(main, '[data-part="play"]').append(paper('paper-still', still));
  const lab = findChild(main, '[data-part="lab"]');
  const glossary = lab.querySelector('.glossary');
  if (glossary) lab.append(titled('', lessonStrings[language].glossary, ...contentsOf(glossary)));
  lab.append(titled('', worksheetStrings[language].starter, codeLines(starter)));
}

function addRoomToWrite(main: HTMLElement, { language, starter, solution }: LabData): void {
  const strings = worksheetStrings[language];
  const fields = strings.fields.map((field) => createElement('span', '', field));
  main.prepend(paper('paper-fields', ...fields));
  const known = new Set(starter.split('\n'));
  const toWrite = solution.split('\n').filter((line) => !known.has(line)).length;
  const forCode = Math.min(LINES.mostForCode, Math.max(LINES.leastForCode, toWrite + 2));
  main.querySelector('[data-part="predict"]')?.append(room(strings.why, LINES.prediction));
  main.querySelector('[data-part="lab"]')?.append(room(strings.yourCode, forCode));
  main.querySelector('[data-part="further"]')?.append(room(strings.yourIdea, LINES.further));
}

function addAnswers(main: HTMLElement, { language, solution }: LabData): void {
  const strings = lessonStrings[language];
  const answer = (title: string, ...children: Node[]): HTMLElement =>
    titled('paper-answer', title, ...children);
  main.prepend(
    paper('paper-fields', createElement('b', '', worksheetStrings[language].withAnswers)),
  );
  const because = main.querySelector('.predict-answer');
  because?.closest('.part')?.append(answer(strings.answer, ...contentsOf(because)));
  const hints = [...main.querySelectorAll('.hint')].map((hint) =>
    createElement('li', '', ...contentsOf(hint)),
  );
  findChild(main, '[data-part="lab"]').append(
    answer(strings.hint, createElement('ol', '', ...hints)),
    answer(labStrings[language].solution, codeLines(solution)),
  );
  main.append(answer(strings.teacher, ...contentsOf(findChild(main, '.teacher-notes'))));
}

/** Adds to a lesson what only its printed form has. It all has the class `on-paper`. */
export function addWorksheet(main: HTMLElement, withAnswers: boolean): void {
  const data = readData<LabData>(findChild(main, '[data-lab]'));
  addForEveryone(main, data);
  if (withAnswers) addAnswers(main, data);
  else addRoomToWrite(main, data);
}
