import type { JSX } from 'preact';
import { Console } from '#components/code/Console.tsx';
import { ProblemNote } from '#components/code/ProblemNote.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { StorageNotice } from '#components/site/StorageNotice.tsx';
import { useLoaded } from '#components/site/use-loaded.ts';
import { labStrings } from '#content/strings/lab.ts';
import { playStrings } from '#content/strings/play.ts';
import type { WorkshopProps } from './WorkshopViews.tsx';

const READ_ORIGINAL = { en: playStrings.en.readOriginal, zh: playStrings.zh.readOriginal };

function Problem({ display, actions }: WorkshopProps): JSX.Element | null {
  const { language } = display.data;
  const { problem, code } = display.game.trouble.value ?? {};
  if (!problem) return null;
  const isEarlier = code && !display.isCurrent(code);
  const tag = isEarlier ? playStrings[language].beforeEdit(code.task.name) : code?.task.name;
  // That advice is to step, and an error outside a call of the rule has no call to step through.
  const isBadAdvice = problem.kind === 'thrown' && !display.canStep.value;
  const advice = isBadAdvice ? READ_ORIGINAL : problem.advice;
  return (
    <ProblemNote problem={{ ...problem, advice }} language={language} tag={tag}>
      {display.canStep.value && (
        <button type="button" class="button" data-action="step-failure" onClick={actions?.step}>
          <Icon name="step" />
          {labStrings[language].stepThroughCall}
        </button>
      )}
    </ProblemNote>
  );
}

function WhoseCode({ display }: WorkshopProps): JSX.Element | null {
  const strings = playStrings[display.data.language];
  const { running } = display;
  if (running === 'mine' && display.game.trouble.value) return null;
  return (
    <p class="workshop-explanation" data-running={running}>
      {strings.running[running]} {display.hasChangedRuleInPlay && strings.notSaved}
    </p>
  );
}

/** The stepper is fetched only when someone asks to step. */
function Stepping({ display, actions }: WorkshopProps): JSX.Element | null {
  const { unreachable } = display.game;
  const module = useLoaded(() => import('#components/code/stepper/Stepper.tsx'), unreachable);
  const stepping = display.stepping.value;
  if (!module || !stepping) return null;
  return (
    <module.Stepper
      key={stepping}
      {...stepping}
      language={display.data.language}
      onLine={(line) => actions?.showStep(stepping.source, line)}
      onClose={() => (display.stepping.value = undefined)}
    />
  );
}

/** Run, what came of it, and saving. */
export function Outcome(props: WorkshopProps): JSX.Element {
  const { display, actions } = props;
  const { language } = display.data;
  const strings = playStrings[language];
  const savedFault = display.savedFault.value;
  const canRun = display.open.value !== undefined || display.running === 'earlier';
  return (
    <>
      <div class="workshop-buttons">
        {canRun && (
          <button
            type="button"
            class="button primary"
            data-action="run"
            onClick={() => actions?.use(true)}
          >
            <Icon name="play" />
            {labStrings[language].run}
          </button>
        )}
        <button
          type="button"
          class="button"
          data-action="save-game"
          title={strings.saveHint}
          onClick={actions?.save}
        >
          <Icon name="download" />
          {strings.save}
        </button>
      </div>
      {display.stepping.value && <Stepping {...props} />}
      <div role="status" data-outcome>
        {display.game.unreachable.value && <p class="notice">{labStrings[language].unreachable}</p>}
        {savedFault && (
          <p class="notice" data-saved-fault>
            <Prose text={strings.savedWithFault(savedFault.rule)} language={language} />
          </p>
        )}
        <Problem {...props} />
        {display.open.value === undefined && <p class="workshop-explanation">{strings.saveHint}</p>}
        <WhoseCode {...props} />
      </div>
      <StorageNotice language={language} />
      <Console played={display.game.printed.value} language={language} />
    </>
  );
}
