import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { Icon } from '#components/site/Icon.tsx';
import { lessonStrings } from '#content/strings/lesson.ts';

/** What opens the listing above it. */
export function RunButton({ language }: { language: Language }): JSX.Element {
  return (
    <button type="button" class="button quiet needs-scripts" data-action="open-example">
      <Icon name="play" />
      <span>{lessonStrings[language].runExample}</span>
    </button>
  );
}
