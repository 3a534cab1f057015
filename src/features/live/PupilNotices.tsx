import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hrefTo } from '#browser/address.ts';
import { say, type Language } from '#common/words.ts';
import { Icon } from '#components/site/Icon.tsx';
import { liveStrings } from '#content/strings/live.ts';
import { goToPlace } from './calls.ts';
import { pathHere } from './place.ts';
import type { PupilLine } from './pupil-line.ts';
import { LETTERS } from './voting.ts';

interface NoticeProps {
  text: string;
  language: Language;
  children?: ComponentChildren;
}

/** It can be hidden, until it has something else to say. */
export function Notice({ text, language, children }: NoticeProps): JSX.Element | null {
  const [hidden, setHidden] = useState('');
  if (hidden === text) return null;
  return (
    <p class="notice notice-bar">
      <span>{text}</span>
      {children}
      <button
        type="button"
        class="button quiet"
        aria-label={liveStrings[language].hide}
        onClick={() => setHidden(text)}
      >
        <Icon name="cross" />
      </button>
    </p>
  );
}

export interface PupilProps {
  line: PupilLine;
  language: Language;
}

export function PupilNotices({ line, language }: PupilProps): JSX.Element {
  const strings = liveStrings[language];
  const [news, problem, refusal] = [line.news.value, line.sync.problem.value, line.refusal.value];
  const vote = news?.vote;
  const toJoin = (words: string): JSX.Element => (
    <a class="button" href={hrefTo(`${language}/join/`)}>
      {words}
    </a>
  );
  return (
    <div class="live-notices" role="status">
      {problem && (
        <Notice text={`${problem[language]} ${strings.workOn}`} language={language}>
          {line.mustJoinAgain.value && toJoin(strings.joinAgain)}
        </Notice>
      )}
      {refusal && !problem && <Notice text={say(refusal, language)} language={language} />}
      {news?.isInRoom === false && (
        <Notice text={strings.otherClass(news.label)} language={language}>
          {toJoin(strings.notMe)}
        </Notice>
      )}
      {line.calls.waiting.value && (
        <Notice text={strings.called} language={language}>
          <button type="button" class="button primary" onClick={() => line.calls.follow()}>
            {strings.goNow}
          </button>
        </Notice>
      )}
      {vote && (
        <Notice
          text={vote.choice === undefined ? strings.voteNow : strings.voted(LETTERS[vote.choice])}
          language={language}
        >
          {vote.place.path !== pathHere() && (
            <button type="button" class="button" onClick={() => goToPlace(vote.place)}>
              {strings.toQuestion}
            </button>
          )}
        </Notice>
      )}
    </div>
  );
}
