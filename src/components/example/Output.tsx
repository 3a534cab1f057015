import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { findChild } from '#browser/find-child.ts';
import type { Language } from '#common/words.ts';
import { Console } from '#components/code/Console.tsx';
import { ProblemNote } from '#components/code/ProblemNote.tsx';
import { pauseWhenLeft } from '#components/game/attention.ts';
import { bindKeyboard } from '#components/game/keyboard.ts';
import { createScreen } from '#components/game/screen.ts';
import { bindStagePointer } from '#components/program/stage-pointer.ts';
import { Variables } from '#components/program/Variables.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { exampleStrings } from '#content/strings/example.ts';
import { labStrings } from '#content/strings/lab.ts';
import { BLANK_DRAWING, shapeCount } from '#kit/drawing.ts';
import { paintDrawing } from '#render/stage/paint.ts';
import type { Example } from './example.ts';

interface Props {
  example: Example;
  language: Language;
}

function Stage({ example: { game }, language }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { driver } = game;
  useLayoutEffect(() => {
    const stage = box.current;
    if (!stage) return undefined;
    const life = new AbortController();
    const screen = createScreen(findChild(stage, 'canvas'), language, life.signal, (canvas) =>
      paintDrawing(canvas, driver.session.shown?.drawing ?? BLANK_DRAWING),
    );
    const pointer = { driver, ruler: signal(undefined), clicked: signal(undefined) };
    bindKeyboard(stage, driver, life.signal);
    bindStagePointer(stage, screen, { ...pointer, canInspect: () => false }, life.signal);
    pauseWhenLeft(stage, () => driver.pause(), life.signal);
    const stop = driver.scene.subscribe((scene) => scene && screen.show(scene));
    return () => {
      stop();
      life.abort();
    };
  }, []);
  const { width, height } = game.frame.peek()?.drawing ?? BLANK_DRAWING;
  return (
    <div
      ref={box}
      class="example-stage"
      style={`--aspect: ${width / height}`}
      tabIndex={0}
      role="application"
      aria-label={exampleStrings[language].stage}
    >
      <canvas role="img" aria-label={driver.status.value.description[language]} />
    </div>
  );
}

/** What an example did: its error, its picture, what it printed, and its variables. */
export function Output(props: Props): JSX.Element {
  const { example, language } = props;
  const { game } = example;
  const [frame, problem, printed] = [game.frame.value, example.problem.value, game.printed.value];
  const hasDrawn = !!frame && shapeCount(frame.drawing) > 0;
  const isSilent = !!frame && !problem && !hasDrawn && printed.lines.length === 0;
  const nothing = (
    <p>
      <Prose text={exampleStrings[language].nothing} language={language} />
    </p>
  );
  return (
    <div class="example-output" data-runs={example.runs.value}>
      <div role="status">
        {game.unreachable.value && <p class="notice">{labStrings[language].unreachable}</p>}
        {problem && <ProblemNote problem={problem} language={language} />}
      </div>
      {hasDrawn && <Stage {...props} />}
      <Console checked={printed} played={{ lines: [], dropped: 0 }} language={language} />
      <Variables game={game} language={language} otherwise={isSilent ? nothing : null} />
    </div>
  );
}
