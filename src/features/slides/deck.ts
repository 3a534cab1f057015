import { signal } from '@preact/signals';
import { amendAddress } from '#browser/address.ts';
import { onLeave } from '#browser/define-element.ts';
import { part } from '#browser/page-data.ts';
import { keepLabFitting } from './fit-lab.ts';
import { SECRETS, type Stage } from './lesson-page.ts';
import { paginate } from './paginate.ts';
import { indexOfPlace, placeOf, type Slide } from './slide.ts';

export const COMMANDS = ['next', 'previous', 'first', 'last', 'blank', 'reveal'] as const;
export type Command = (typeof COMMANDS)[number];

/** The slides on the projector, and where the teacher is among them. */
export class Deck {
  readonly stage: Stage;
  readonly slides = signal<Slide[]>([]);
  readonly index = signal(0);
  readonly blank = signal(false);
  /** How many hints and answers on this slide are still hidden. */
  readonly secrets = signal(0);
  /** Kept apart from `index`, so that resizing back and forth never drifts. */
  private place = '';
  private readonly fitLab: () => void;

  constructor(stage: Stage, life: AbortSignal) {
    this.stage = stage;
    this.fitLab = keepLabFitting(stage.lab, life);
    const { main } = stage;
    // Whatever the teacher opened while preparing must not reach the class.
    const secrets = [...main.querySelectorAll<HTMLDetailsElement>(SECRETS)];
    const wereOpen = secrets.filter(({ open }) => open);
    for (const secret of wereOpen) secret.open = false;
    for (const choice of main.querySelectorAll('[data-chosen]')) {
      choice.removeAttribute('data-chosen');
    }
    main.querySelector('.predict-reply')?.replaceChildren();
    onLeave(life, () => wereOpen.forEach((secret) => (secret.open = true)));
    main.addEventListener('toggle', () => this.countSecrets(), { capture: true, signal: life });
    // Seeing the model answer here counts as it does in the lesson.
    part(main, '.slide-answer > summary').addEventListener('click', () => {
      part(main, 'tgl-hints > [data-help="solution"]').click();
    });
  }

  get slide(): Slide {
    return this.slides.value[this.index.value];
  }

  /** Measures the slides afresh, and stays at the same place in the lesson. */
  layOut(): void {
    const focused = document.activeElement;
    this.slides.value = paginate(this.stage);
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
    this.stage.main.focus({ preventScroll: true });
    this.stage.main.scrollTo(0, 0);
  }

  private show(index: number): void {
    this.index.value = index;
    this.stage.show(this.slide);
    document.documentElement.dataset.slide = String(index + 1);
    this.fitLab();
    this.countSecrets();
  }

  private hidden(): HTMLDetailsElement[] {
    return this.stage.secretsOn(this.slide).filter(({ open }) => !open);
  }

  private reveal(): void {
    this.hidden()[0]?.querySelector('summary')?.click();
    this.countSecrets();
  }

  private countSecrets(): void {
    this.secrets.value = this.hidden().length;
  }
}
