import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { slideStrings } from '#content/strings/slides.ts';
import { Tool } from './Controls.tsx';

interface Watch {
  startedAt: number;
  pausedAt?: number;
}

function minutesAndSeconds(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The time since the window opened. It is kept in the history entry, so it survives a reload. */
export function Timer({ language }: { language: Language }): JSX.Element {
  const strings = slideStrings[language];
  const [watch, setWatch] = useState<Watch>(history.state?.watch ?? { startedAt: Date.now() });
  const [now, setNow] = useState(Date.now());
  useEffect(() => history.replaceState({ ...history.state, watch }, ''), [watch]);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticking);
  }, []);

  const { startedAt, pausedAt } = watch;
  const toggle = (): void =>
    setWatch(pausedAt ? { startedAt: startedAt + now - pausedAt } : { startedAt, pausedAt: now });
  return (
    <div class="presenter-timer">
      <b role="timer" aria-label={strings.timer}>
        {minutesAndSeconds((pausedAt ?? now) - startedAt)}
      </b>
      <Tool
        action="timer-pause"
        icon={pausedAt ? 'play' : 'pause'}
        name={pausedAt ? strings.resumeTimer : strings.pauseTimer}
        act={toggle}
      />
      <Tool
        action="timer-reset"
        icon="restart"
        name={strings.resetTimer}
        act={() => setWatch({ startedAt: Date.now() })}
      />
    </div>
  );
}
