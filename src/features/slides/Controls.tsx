import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import type { IconName } from '#components/site/icons.ts';
import { Icon } from '#components/site/Icon.tsx';
import { slideStrings } from '#content/strings/slides.ts';
import type { Command } from './deck.ts';

interface ToolProps {
  action: string;
  icon: IconName;
  name: string;
  disabled?: boolean;
  pressed?: boolean;
  act(): void;
}

export function Tool({ action, icon, name, disabled, pressed, act }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet"
      data-action={action}
      title={name}
      aria-label={name}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={act}
    >
      <Icon name={icon} />
    </button>
  );
}

interface Props {
  language: Language;
  index: number;
  count: number;
  hiddenAnswers: number;
  blank: boolean;
  obey(command: Command): void;
}

/** The buttons that both windows have. */
export function Controls({
  language,
  index,
  count,
  hiddenAnswers,
  blank,
  obey,
}: Props): JSX.Element {
  const strings = slideStrings[language];
  const tool = (command: 'previous' | 'next' | 'blank'): Omit<ToolProps, 'icon'> => ({
    action: `slide-${command}`,
    name: strings[command],
    act: () => obey(command),
  });
  return (
    <>
      {hiddenAnswers > 0 && (
        <button type="button" class="button" data-action="reveal" onClick={() => obey('reveal')}>
          <Icon name="bulb" />
          {strings.reveal} <kbd>A</kbd>
        </button>
      )}
      <Tool {...tool('previous')} icon="previous" disabled={index === 0} />
      <span class="slide-count" role="status">
        {index + 1} / {count}
      </span>
      <Tool {...tool('next')} icon="next" disabled={index === count - 1} />
      <Tool {...tool('blank')} icon="blank" pressed={blank} />
    </>
  );
}
