import { createElement } from '#browser/create-element.ts';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import type { Language } from '#common/words.ts';
import { codeBlock } from '#components/code/code-block.ts';
import { readLessonData, type ExerciseData } from '#components/lesson/lesson-data.ts';
import { exercisePart, readPartId } from '#components/lesson/part-ids.ts';
import { labStrings } from '#content/strings/lab.ts';
import { slideStrings } from '#content/strings/slides.ts';
import type { Slide } from './slide.ts';

/** The pieces between which a slide may end. */
const BLOCKS = [
  ':is([data-part="step"], .part-text) > :is(p, ul, ol, dl, table, blockquote, .listing, tgl-figure)',
  '.predict-question, .predict-choices, .predict-answer',
  '.hint',
  '.code-line',
].join();

/** What stays shut until the teacher shows it. */
const HIDDEN_ANSWERS = '.hint, .predict-answer, .slide-answer';

function answerPart(exercise: ExerciseData, language: Language): HTMLElement {
  const { slug, solution } = { ...exercise, ...exercise.excerpt };
  const show = createElement('summary', '', slideStrings[language].showAnswer);
  const section = createElement(
    'section',
    'part slide-only',
    createElement('h2', '', labStrings[language].solution),
    createElement('details', 'slide-answer', show, codeBlock(solution)),
  );
  section.id = exercisePart('answer', slug);
  section.dataset.part = 'answer';
  return section;
}

/** A CSS counter would skip the titles that are hidden. */
function number(titles: NodeListOf<HTMLElement>): void {
  titles.forEach((title, index) => (title.dataset.number = String(index + 1)));
}

/**
 * The lesson's own page, shown a slide at a time. Nothing is moved or copied, only hidden, so the
 * game, the figures and the editor keep their state from slide to slide, and afterwards.
 */
export class LessonPage {
  readonly main = findChild(document.body, 'main');
  readonly lab = findChild(this.main, '[data-lab]');
  readonly data = readLessonData();
  /** In the order of the slides. */
  readonly parts = new Map([['title', findChild(this.main, '.lesson-head')]]);
  readonly answers: HTMLDetailsElement[];

  constructor(life: AbortSignal) {
    const answerParts = this.data.exercises.map((exercise) => {
      const answer = answerPart(exercise, this.data.language);
      findChild(this.main, `#${exercisePart('lab', exercise.slug)}`).after(answer);
      return answer;
    });
    for (const section of this.main.querySelectorAll<HTMLElement>('.part')) {
      const { kind, slug } = readPartId(section.id);
      if (kind === 'answer') this.parts.set(exercisePart('code', slug), this.lab);
      if (kind === 'lab') number(section.querySelectorAll('.hint > summary'));
      // A warm-up's task is the comment in its code.
      if (section.dataset.role !== 'warm-up') this.parts.set(section.id, section);
    }
    number(this.main.querySelectorAll('[data-part="step"] > h2'));
    this.answers = [...this.main.querySelectorAll<HTMLDetailsElement>(HIDDEN_ANSWERS)];
    const wereOpen = this.answers.filter(({ open }) => open);
    const chart = this.main.querySelector<HTMLDetailsElement>('#chart > details');
    if (chart) chart.open = true;
    onLeave(life, () => {
      for (const part of answerParts) part.remove();
      for (const answer of wereOpen) answer.open = true;
      this.clear();
    });
  }

  element(name: string): HTMLElement {
    return this.parts.get(name) ?? this.main;
  }

  blocksOf(name: string): HTMLElement[] {
    return [...this.element(name).querySelectorAll<HTMLElement>(BLOCKS)];
  }

  /** The hints and answers on a slide, shown or not. */
  answersOn(slide: Slide): HTMLDetailsElement[] {
    const blocks = this.blocksOf(slide.part);
    const found = slide.blocks.map((index) =>
      blocks[index]?.closest<HTMLDetailsElement>(HIDDEN_ANSWERS),
    );
    return [...new Set(found)].filter((answer) => !!answer);
  }

  show(slide: Slide): void {
    this.clear();
    this.main.dataset.showing =
      this.element(slide.part).dataset.part ?? readPartId(slide.part).kind;
    this.element(slide.part).dataset.onSlide = slide.beside ? 'beside' : '';
    this.element(slide.part).toggleAttribute('data-large', !!slide.large);
    this.blocksOf(slide.part).forEach((block, index) => {
      block.toggleAttribute('data-off-slide', !slide.blocks.includes(index));
    });
    const revealed = this.answersOn(slide).slice(0, slide.revealed);
    for (const answer of this.answers) answer.open = revealed.includes(answer);
  }

  private clear(): void {
    delete this.main.dataset.showing;
    for (const marked of this.main.querySelectorAll('[data-on-slide], [data-off-slide]')) {
      marked.removeAttribute('data-on-slide');
      marked.removeAttribute('data-off-slide');
    }
  }
}

export function overflows(box: Element): boolean {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}
