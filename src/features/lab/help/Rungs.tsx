import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { helpStrings } from '#content/strings/help.ts';
import { loadCompiler } from '#runner/host/load-compiler.ts';
import type { Checked } from '#runner/host/check-code.ts';
import type { LadderProps } from '../Ladder.tsx';
import { LinePuzzle } from './LinePuzzle.tsx';
import { Solution } from './Solution.tsx';

/** The comment at the top of a starter, as a sentence. */
function briefOf(starter: string, language: Language): string {
  return (starter.match(/(?<=^\/\/ ).*/gm) ?? []).join(language === 'zh' ? '' : ' ');
}

/** The line puzzle or the model answer. The puzzle is only hidden, so it keeps its order. */
export function Rungs({ lab, rung }: LadderProps): JSX.Element {
  const { language, exercise } = lab;
  const strings = helpStrings[language];
  const heading = useRef<HTMLHeadingElement>(null);
  const opened = rung.value;
  const brief = exercise.role === 'warm-up' && briefOf(exercise.starter, language);
  const isPuzzle = opened.name === 'puzzle';
  useLayoutEffect(() => {
    // Its lines give much away, even to someone who never puts them in order.
    if (isPuzzle && exercise.role !== 'warm-up') lab.store.markSawHint();
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'start' });
  }, [opened]);

  /** In a warm-up the puzzle is the task itself, and no help. */
  async function adopt(code: string): Promise<void> {
    if (lab.code.value !== exercise.starter) lab.store.keepSpare(lab.code.value);
    lab.replace(code);
    await lab.run();
  }

  /** The puzzle's code is not the editor's, so the verdict, the game and History never see it. */
  async function check(code: string): Promise<Checked> {
    const { checkCode } = await loadCompiler();
    const checked = await checkCode(lab.sandbox, code, exercise.task);
    if (checked.status !== 'passed') return checked;
    if (exercise.role === 'warm-up') await adopt(code);
    else lab.store.recordPuzzle(code);
    return checked;
  }

  return (
    <div class="ladder-rung">
      <h3 ref={heading} tabIndex={-1}>
        {isPuzzle ? strings.linePuzzle : strings.solution}
      </h3>
      {isPuzzle && brief && <p>{brief}</p>}
      {!exercise.program && (
        <div hidden={!isPuzzle} data-line-puzzle>
          <LinePuzzle solution={exercise.solution} language={language} onCheck={check} />
        </div>
      )}
      {exercise.excerpt && <p class="help-note">{strings.onlyChanges}</p>}
      {!isPuzzle && (
        <Solution
          solution={(exercise.excerpt ?? exercise).solution}
          attempt={lab.code.value}
          language={language}
        />
      )}
    </div>
  );
}
