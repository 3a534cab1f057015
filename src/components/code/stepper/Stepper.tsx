import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { Icon } from '#components/site/Icon.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { stepperStrings } from '#content/strings/stepper.ts';
import { linesOf } from '#runner/compiler/compile/lines.ts';
import type { Trace } from '#runner/protocol/trace.ts';
import { CurrentLine } from './CurrentLine.tsx';
import { Variables } from './Variables.tsx';
import './stepper.css';

interface Props {
  trace: Trace;
  source: string;
  language: Language;
  /** Says which call this is, if that is not plain. */
  note?: string;
  /** Said when there are no steps, if it was not a function that never started. */
  whenEmpty?: string;
  onLine(line: number | undefined): void;
  onClose(): void;
}

/** Slow enough to follow, but a long trace is hurried to take about a minute. */
function millisecondsPerStep(steps: number): number {
  return Math.max(60, Math.min(700, 60_000 / steps));
}

/** Walks forwards and backwards through one recorded call. */
export function Stepper(props: Props): JSX.Element {
  const { trace, source, language, note, whenEmpty, onLine, onClose } = props;
  const strings = stepperStrings[language];
  const count = trace.steps.length;
  const last = Math.max(0, count - 1);
  const [wanted, setWanted] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const forward = useRef<HTMLButtonElement>(null);
  const at = Math.min(wanted, last);
  const line = trace.steps.at(at)?.line;

  const text = linesOf(source)[(line ?? 0) - 1] ?? '';

  function goTo(step: number): void {
    setPlaying(false);
    setWanted(Math.max(0, Math.min(step, last)));
  }

  function togglePlay(): void {
    if (at === last) setWanted(0);
    setPlaying(!isPlaying);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const targets: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: last,
    };
    if (event.key === 'Escape') onClose();
    else if (event.key in targets) goTo(targets[event.key]);
    else return;
    // Neither the game nor the slides may take the key as well.
    event.preventDefault();
    event.stopPropagation();
  }

  useLayoutEffect(() => {
    goTo(0);
    forward.current?.focus({ preventScroll: true });
    // On a phone the panel opens below the fold.
    forward.current?.closest('section')?.scrollIntoView({ block: 'nearest' });
    return () => onLine(undefined);
  }, [trace]);

  useLayoutEffect(() => onLine(line), [trace, line]);

  useEffect(() => {
    if (!isPlaying) return;
    if (at === last) return setPlaying(false);
    const timer = setTimeout(() => setWanted(at + 1), millisecondsPerStep(count));
    return () => clearTimeout(timer);
  }, [isPlaying, at]);

  const named = (name: string): object => ({ type: 'button', title: name, 'aria-label': name });

  return (
    <section class="stepper" aria-label={strings.title} onKeyDown={onKeyDown}>
      <div class="stepper-controls">
        <button
          {...named(strings.back)}
          class="button"
          aria-disabled={at === 0}
          onClick={() => goTo(at - 1)}
        >
          <Icon name="previous" />
        </button>
        <button
          {...named(strings.forward)}
          class="button primary"
          ref={forward}
          aria-disabled={at === last}
          onClick={() => goTo(at + 1)}
        >
          <Icon name="next" />
        </button>
        <button
          {...named(isPlaying ? strings.pause : strings.play)}
          class="button"
          onClick={togglePlay}
        >
          <Icon name={isPlaying ? 'pause' : 'play'} />
        </button>
        <input
          type="range"
          max={last}
          value={at}
          aria-label={strings.slider}
          aria-valuetext={strings.position(at + 1, count)}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span
          class="stepper-count"
          aria-hidden="true"
          style={{ minWidth: `${2 * String(count).length + 2}ch` }}
        >
          {Math.min(at + 1, count)}/{count}
          {trace.cut && '+'}
        </span>
        <button {...named(strings.close)} class="button quiet" onClick={onClose}>
          <Icon name="cross" />
        </button>
      </div>
      {note && (
        <p class="notice">
          <Prose text={note} language={language} />
        </p>
      )}
      {line === undefined ? (
        <p class="notice">{whenEmpty ?? strings.nothing}</p>
      ) : (
        <>
          <div class="stepper-line" aria-live={isPlaying ? 'off' : 'polite'} aria-atomic="true">
            <CurrentLine trace={trace} at={at} line={text} language={language} />
          </div>
          {trace.cut && (at === 0 || at === last) && <p class="notice">{strings.cut(count)}</p>}
          <Variables trace={trace} at={at} line={text} language={language} />
        </>
      )}
    </section>
  );
}
