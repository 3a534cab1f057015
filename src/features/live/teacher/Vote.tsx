import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import type { TeacherLine } from '#components/live/teacher-line.ts';
import { liveStrings } from '#content/strings/live.ts';
import { pathHere } from '../place.ts';
import { choicesOnPage } from '../voting.ts';
import type { TeacherProps } from './props.ts';

/** Each choice of the page's own prediction becomes its bar, once the teacher shows them. */
export function drawBars(line: TeacherLine): void {
  effect(() => {
    const tally = line.tally.value;
    const counts = tally?.place.path === pathHere() ? tally.counts : undefined;
    for (const [choice, button] of choicesOnPage().entries()) {
      const count = counts?.[choice];
      if (count === undefined) delete button.dataset.votes;
      else button.dataset.votes = String(count);
      button.style.setProperty('--share', `${(100 * (count ?? 0)) / (tally?.voters || 1)}%`);
    }
  });
}

/** One button, which starts the vote, then shows the bars, and then ends it. */
export function Vote({ line, language }: TeacherProps): JSX.Element | null {
  const strings = liveStrings[language].teacher;
  const tally = line.tally.value;
  const choices = choicesOnPage();
  if (!tally && choices.length === 0) return null;

  function act(): void {
    const part = choices[0]?.closest('.part');
    const place = { path: pathHere(), exercise: '', fragment: part?.id ?? '' };
    if (!tally) void line.command({ do: 'start-vote', place, choices: choices.length });
    else void line.command({ do: isToShow ? 'show-vote' : 'end-vote' });
    if (!('slides' in document.documentElement.dataset)) part?.scrollIntoView();
  }

  const isToShow = tally?.place.path === pathHere() && !tally.counts;
  const next = isToShow ? strings.showBars : strings.endVote;
  return (
    <button type="button" class="button" data-action="vote" data-open={!!tally} onClick={act}>
      {tally ? `${strings.voters(tally.voters)} · ${next}` : strings.vote}
    </button>
  );
}
