import { codeLines, createElement } from '#browser/create-element.ts';
import { onLeave } from '#browser/define-element.ts';
import { findChild, readData } from '#browser/page-data.ts';
import { labStrings } from '#content/strings/lab.ts';
import { slideStrings } from '#content/strings/slides.ts';
import type { LabData } from '#features/lab/lab-data.ts';
import type { Slide } from './slide.ts';

/** The pieces between which a slide may end. */
const BLOCKS = [
  ':is([data-part="step"], .part-text) > :is(p, ul, ol, table, blockquote, .listing, tgl-figure)',
  '.predict-question, .predict-choices, .predict-answer',
  '.hint',
  '.code-line',
].join();

/** What stays shut until the teacher shows it. */
export const HIDDEN_ANSWERS = '.hint, .predict-answer, .slide-answer';

function answerPart({ solution, language }: LabData): HTMLElement {
  const show = createElement('summary', '', slideStrings[language].showAnswer);
  const section = createElement(
    'section',
    'part slide-only',
    createElement('h2', '', labStrings[language].solution),
    createElement('details', 'slide-answer', show, codeLines(solution)),
  );
  section.id = section.dataset.part = 'answer';
  return section;
}

/**
 * The lesson's own page, shown a slide at a time. Nothing is moved or copied, only hidden, so the
 * game, the figures and the editor keep their state from slide to slide, and afterwards.
 */
export class LessonPage {
  readonly main = findChild(document.body, 'main');
  readonly lab = findChild(this.main, '[data-lab]');
  readonly data = readData<LabData>(this.lab);
  /** In the order of the slides. */
  readonly parts = new Map([['title', findChild(this.main, '.lesson-head')]]);

  constructor(life: AbortSignal) {
    const answer = answerPart(this.data);
    findChild(this.main, '[data-part="lab"]').after(answer);
    for (const section of this.main.querySelectorAll<HTMLElement>('.part')) {
      if (section === answer) this.parts.set('code', this.lab);
      this.parts.set(section.id, section);
    }
    // What is hidden does not advance a CSS counter.
    for (const numbered of ['[data-part="step"] > h2', '.hint > summary']) {
      this.main.querySelectorAll<HTMLElement>(numbered).forEach((title, index) => {
        title.dataset.number = String(index + 1);
      });
    }
    onLeave(life, () => {
      answer.remove();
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
    this.main.dataset.showing = this.element(slide.part).dataset.part ?? slide.part;
    this.element(slide.part).dataset.onSlide = slide.beside ? 'beside' : '';
    this.element(slide.part).toggleAttribute('data-large', !!slide.large);
    this.blocksOf(slide.part).forEach((block, index) => {
      block.toggleAttribute('data-off-slide', !slide.blocks.includes(index));
    });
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
