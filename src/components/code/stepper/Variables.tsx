import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { stepperStrings } from '#content/strings/stepper.ts';
import type { StepProps } from './CurrentLine.tsx';
import { variablesAt, withResult } from './moment.ts';
import { VariableList } from './VariableList.tsx';

const MARGIN = 20;

/** Scrolls the panel alone: `scrollIntoView` would move the page as well. */
function reveal(panel: HTMLElement, target: Element): void {
  const outer = panel.getBoundingClientRect();
  const inner = target.getBoundingClientRect();
  const shift = (start: number, end: number): number =>
    start < 0 ? start : Math.max(0, Math.min(start, end));
  panel.scrollBy(
    shift(inner.left - outer.left - MARGIN, inner.right - outer.right + MARGIN),
    shift(inner.top - outer.top - MARGIN, inner.bottom - outer.bottom + MARGIN),
  );
}

export function Variables({ trace, at, line, language }: StepProps): JSX.Element {
  const strings = stepperStrings[language];
  const panel = useRef<HTMLDivElement>(null);
  const variables = variablesAt(trace, at);
  const isEnd = at === trace.steps.length - 1 && !trace.cut;

  useLayoutEffect(() => {
    const [target] = ['.result', 'td.wrote', 'td.read'].flatMap(
      (selector) => panel.current?.querySelector(selector) ?? [],
    );
    if (panel.current && target) reveal(panel.current, target);
  }, [trace, at]);

  return (
    <div
      class="stepper-variables"
      ref={panel}
      role="group"
      aria-label={strings.values}
      tabIndex={0}
    >
      <VariableList
        variables={isEnd ? withResult(variables, trace, line) : variables}
        language={language}
      />
    </div>
  );
}
