import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import { Icon } from '#components/site/Icon.tsx';
import { playStrings } from '#content/strings/play.ts';
import type { WorkshopDisplay } from './workshop.ts';

export interface WorkshopActions {
  use(mine: boolean): void;
  open(rule: string | undefined): void;
  /** Sets the open rule's changed code, or drops it. */
  change(source: string | undefined): void;
  save(): void;
  /** Steps through the call that stopped the game. */
  step(): void;
  showStep(source: string, line: number | undefined): void;
}

export interface WorkshopProps {
  display: WorkshopDisplay;
  /** Missing while the build renders the page. */
  actions?: WorkshopActions;
}

export function MineSwitch({ display, actions }: WorkshopProps): JSX.Element {
  const strings = playStrings[display.data.language];
  const versions = display.versions.value;
  const mine = versions.filter(({ owner }) => owner !== 'finished').length;
  return (
    <button
      type="button"
      role="switch"
      data-action="use-mine"
      aria-checked={display.game.mine.value}
      disabled={mine === 0 && !display.game.mine.value}
      onClick={() => actions?.use(!display.game.mine.value)}
    >
      <i />
      <span>
        <b>{strings.useMine}</b> <small>{strings.count(mine, versions.length)}</small>
      </span>
    </button>
  );
}

function RuleList({ display, actions }: WorkshopProps): JSX.Element {
  const strings = playStrings[display.data.language];
  return (
    <>
      <p class="workshop-explanation">{strings.explanation}</p>
      <ul class="workshop-rules">
        {display.versions.value.map(({ task, owner, lessonTitle }) => (
          <li>
            <button
              type="button"
              data-rule={task.name}
              data-owner={owner}
              onClick={() => actions?.open(task.name)}
            >
              <span>
                <code translate={false}>{task.name}</code> <small>{lessonTitle}</small>
              </span>
              <b>{strings.owners[owner]}</b>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The list of rules, or the bar above the one that is open. */
export function Rules(props: WorkshopProps): JSX.Element {
  const { display, actions } = props;
  const { language } = display.data;
  const strings = playStrings[language];
  const dropped = useSignal<{ rule: string; source: string } | undefined>(undefined);
  const version = display.versions.value.find(({ task }) => task.name === display.open.value);
  if (!version) return <RuleList {...props} />;

  const canUndo = version.owner !== 'changed' && dropped.value?.rule === version.task.name;
  const putBack = (): void => {
    actions?.change(canUndo ? dropped.value?.source : undefined);
    dropped.value = canUndo ? undefined : { rule: version.task.name, source: version.source };
  };
  return (
    <div class="workshop-bar">
      <button
        type="button"
        class="button quiet"
        data-action="all-rules"
        onClick={() => actions?.open(undefined)}
      >
        <Icon name="previous" />
        {strings.back}
      </button>
      <a href={hrefTo(`${language}/${version.lessonId}/`)}>{strings.lesson}</a>
      <button
        type="button"
        class="button quiet"
        disabled={version.owner !== 'changed' && !canUndo}
        onClick={putBack}
      >
        {canUndo ? strings.undoPutBack : strings.putBack}
      </button>
    </div>
  );
}
