import { effect, type ReadonlySignal } from '@preact/signals';
import { pathHere } from './place.ts';
import type { PupilLine } from './pupil-line.ts';

export const LETTERS = 'ABCDEFGH';

export function choicesOnPage(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('tgl-predict [data-choice]')];
}

/** While a vote is open, the lesson's own prediction is the ballot, and gives nothing away. */
export function takeVotes(pupil: ReadonlySignal<PupilLine | undefined>): void {
  const question = document.querySelector('tgl-predict');
  if (!question) return;
  effect(() => {
    const line = pupil.value;
    const vote = line?.news.value?.vote;
    if (!line || vote?.place.path !== pathHere()) return undefined;
    const choices = choicesOnPage();
    const voting = new AbortController();
    question.toggleAttribute('data-voting', true);
    for (const [choice, button] of choices.entries()) {
      delete button.dataset.chosen;
      button.setAttribute('aria-pressed', String(choice === vote.choice));
      const cast = (event: Event): void => {
        event.stopPropagation();
        void line.tell('vote', { voteId: vote.id, choice });
      };
      button.addEventListener('click', cast, { signal: voting.signal });
    }
    return () => {
      voting.abort();
      question.toggleAttribute('data-voting', false);
      for (const button of choices) button.removeAttribute('aria-pressed');
    };
  });
}
