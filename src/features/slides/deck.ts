import { batch, computed, signal } from '@preact/signals';
import { amendAddress } from '#browser/address.ts';
import { onLeave } from '#browser/define-element.ts';
import { readPartId } from '#components/lesson/part-ids.ts';
import { pageWorkbench } from '#components/lesson/workbench-handle.ts';
import { keepLabFitting } from './fit-lab.ts';
import type { LessonPage } from './lesson-page.ts';
import { paginate } from './paginate.ts';
import { indexOfNextPart, indexOfPlace, isSameScreen, placeOf, type Slide } from './slide.ts';

export const COMMANDS = ['next', 'previous', 'first', 'last', 'blank', 'reveal', 'skip'] as const;
export type Command = (typeof COMMANDS)[number];

/** The slides on the projector, and where the teacher is among them. */
export class Deck {
  readonly page: LessonPage;
  readonly slides = signal<Slide[]>([]);
  readonly index = signal(0);
  readonly blank = signal(false);
  /** How many hints and answers on this slide are still hidden. */
  readonly hiddenAnswers = computed(
    () =>
      this.slides.value
        .slice(this.index.value + 1)
        .filter((later) => isSameScreen(later, this.slide)).length,
  );
  /** Kept apart from `index`, so that resizing back and forth never drifts. */
  private place = '';
  private readonly fitLab: () => void;

  constructor(page: LessonPage, life: AbortSignal) {
    this.page = page;
    this.fitLab = keepLabFitting(page.lab, life);
    const { main } = page;
    // Whatever the teacher chose while preparing must not reach the class.
    for (const choice of main.querySelectorAll('[data-chosen]')) {
      choice.removeAttribute('data-chosen');
    }
    main.querySelector('.predict-reply')?.replaceChildren();
    main.addEventListener('toggle', ({ target }) => this.followToggle(target), {
      capture: true,
      signal: life,
    });
    // The workbench's script may come after this one.
    const stopWaiting = pageWorkbench.subscribe(() => this.slide && this.prepareLab());
    onLeave(life, () => {
      stopWaiting();
      pageWorkbench.peek()?.showOpeningGame(false);
    });
  }

  get slide(): Slide {
    return this.slides.value[this.index.value];
  }

  /** Measures the slides afresh, and stays at the same place in the lesson. */
  layOut(): void {
    const focused = document.activeElement;
    const slides = paginate(this.page);
    document.documentElement.dataset.slides = String(slides.length);
    batch(() => {
      this.slides.value = slides;
      this.show(indexOfPlace(slides, this.place));
    });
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
    else {
      const hidden = this.hiddenAnswers.value;
      const wanted = {
        next: index + 1,
        previous: index - 1,
        first: 0,
        last,
        reveal: hidden > 0 ? index + 1 : -1,
        skip: indexOfNextPart(this.slides.value, index),
      }[command];
      if (wanted >= 0 && wanted <= last) this.turnTo(wanted);
    }
  }

  private turnTo(index: number): void {
    this.moveTo(index);
    // Takes the keys back from the game or the editor.
    this.page.main.focus({ preventScroll: true });
    this.page.main.scrollTo(0, 0);
  }

  private moveTo(index: number): void {
    this.show(index);
    this.place = placeOf(this.slide);
    amendAddress({ fragment: this.place });
  }

  private show(index: number): void {
    this.index.value = index;
    this.prepareLab();
    this.page.show(this.slide);
    document.documentElement.dataset.slide = String(index + 1);
    this.fitLab();
  }

  private prepareLab(): void {
    const workbench = pageWorkbench.peek();
    const { kind, slug } = readPartId(this.slide.part);
    // The Play slide's words are about the game as the lesson opens, whatever has run since.
    workbench?.showOpeningGame(kind === 'play');
    if (kind === 'code') workbench?.open(slug);
    if (kind === 'answer' && this.slide.revealed > 0) workbench?.markSawSolution(slug);
  }

  /** A hint or an answer that is opened or shut by a click moves to the slide that shows it so. */
  private followToggle(target: EventTarget | null): void {
    const { slide } = this;
    const answers = this.page.answersOn(slide);
    const at = answers.findIndex((answer) => answer === target);
    if (at < 0 || answers[at].open === at < slide.revealed) return;
    const revealed = answers[at].open ? at + 1 : at;
    this.moveTo(indexOfPlace(this.slides.value, placeOf({ ...slide, revealed })));
  }
}
