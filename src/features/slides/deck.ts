import { signal } from '@preact/signals';
import { amendAddress } from '#browser/address.ts';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { exercisePart, readPartId } from '#components/lesson/part-ids.ts';
import { pageWorkbench } from '#components/lesson/workbench-handle.ts';
import { keepLabFitting } from './fit-lab.ts';
import { HIDDEN_ANSWERS, type LessonPage } from './lesson-page.ts';
import { paginate } from './paginate.ts';
import { indexOfPlace, placeOf, type Slide } from './slide.ts';

export const COMMANDS = ['next', 'previous', 'first', 'last', 'blank', 'reveal'] as const;
export type Command = (typeof COMMANDS)[number];

/** The slides on the projector, and where the teacher is among them. */
export class Deck {
  readonly page: LessonPage;
  readonly slides = signal<Slide[]>([]);
  readonly index = signal(0);
  readonly blank = signal(false);
  /** How many hints and answers on this slide are still hidden. */
  readonly hiddenAnswers = signal(0);
  /** Kept apart from `index`, so that resizing back and forth never drifts. */
  private place = '';
  private readonly fitLab: () => void;

  constructor(page: LessonPage, life: AbortSignal) {
    this.page = page;
    this.fitLab = keepLabFitting(page.lab, life);
    const { main } = page;
    // Whatever the teacher opened while preparing must not reach the class.
    const hiddenAnswers = [...main.querySelectorAll<HTMLDetailsElement>(HIDDEN_ANSWERS)];
    const wereOpen = hiddenAnswers.filter(({ open }) => open);
    for (const answer of wereOpen) answer.open = false;
    for (const choice of main.querySelectorAll('[data-chosen]')) {
      choice.removeAttribute('data-chosen');
    }
    main.querySelector('.predict-reply')?.replaceChildren();
    onLeave(life, () => wereOpen.forEach((answer) => (answer.open = true)));
    main.addEventListener('toggle', () => this.countHiddenAnswers(), {
      capture: true,
      signal: life,
    });
    for (const { slug } of page.data.exercises) {
      const summary = findChild(main, `#${exercisePart('answer', slug)} summary`);
      // Seeing the model answer here counts as it does in the lesson.
      summary.addEventListener('click', () => pageWorkbench.value?.markSawSolution(slug));
    }
  }

  get slide(): Slide {
    return this.slides.value[this.index.value];
  }

  /** Measures the slides afresh, and stays at the same place in the lesson. */
  layOut(): void {
    const focused = document.activeElement;
    this.slides.value = paginate(this.page);
    document.documentElement.dataset.slides = String(this.slides.value.length);
    this.show(indexOfPlace(this.slides.value, this.place));
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  goToPlace(place: string): void {
    this.turnTo(indexOfPlace(this.slides.value, place));
  }

  obey(command: Command): void {
    const index = this.index.value;
    const last = this.slides.value.length - 1;
    // The first press after blanking brings back the same slide.
    if (command === 'blank' || this.blank.value) this.blank.value = !this.blank.value;
    else if (command === 'reveal') this.reveal();
    else {
      const wanted = { next: index + 1, previous: index - 1, first: 0, last }[command];
      if (wanted >= 0 && wanted <= last) this.turnTo(wanted);
    }
  }

  private turnTo(index: number): void {
    this.show(index);
    this.place = placeOf(this.slide);
    amendAddress({ fragment: this.place });
    // Takes the keys back from the game or the editor.
    this.page.main.focus({ preventScroll: true });
    this.page.main.scrollTo(0, 0);
  }

  private show(index: number): void {
    this.index.value = index;
    const { kind, slug } = readPartId(this.slide.part);
    if (kind === 'code') pageWorkbench.peek()?.open(slug);
    this.page.show(this.slide);
    document.documentElement.dataset.slide = String(index + 1);
    this.fitLab();
    this.countHiddenAnswers();
  }

  private hidden(): HTMLDetailsElement[] {
    return this.page.answersOn(this.slide).filter(({ open }) => !open);
  }

  private reveal(): void {
    this.hidden()[0]?.querySelector('summary')?.click();
    this.countHiddenAnswers();
  }

  private countHiddenAnswers(): void {
    this.hiddenAnswers.value = this.hidden().length;
  }
}
