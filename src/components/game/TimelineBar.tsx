import type { JSX } from 'preact';
import type { IconName } from '#components/site/icons.ts';
import { Icon } from '#components/site/Icon.tsx';
import { gameStrings } from '#content/strings/game.ts';
import { nextSeed } from '#games/engine/random.ts';
import type { PanelProps } from './panel-props.ts';

const SPEEDS = [0.25, 0.5, 1, 2];

function Slider({ game, driver, language }: PanelProps): JSX.Element {
  // Live play stays at the far end, so the slider need not be touched on every frame.
  const live = game.mode.value === 'playing' && !game.replaying.value;
  const [end, position] = live ? [1, 1] : [game.end.value, game.position.value];
  const scrub = (input: HTMLInputElement): void =>
    driver?.seek(Math.round((input.valueAsNumber / Number(input.max)) * game.end.peek()));
  return (
    <input
      type="range"
      data-timeline
      aria-label={gameStrings[language].timeline}
      min={0}
      max={Math.max(1, end)}
      value={end === 0 ? 1 : position}
      onFocus={() => driver?.pause()}
      onPointerDown={() => driver?.pause()}
      onInput={(event) => scrub(event.currentTarget)}
    />
  );
}

/** Pause, single step, the timeline, speed, restart and sound. */
export function TimelineBar(props: PanelProps): JSX.Element {
  const { game, driver, language, focusStage } = props;
  const strings = gameStrings[language];
  const playing = game.mode.value === 'playing';

  const button = (action: string, icon: IconName, name: string, act: () => void): JSX.Element => (
    <button
      type="button"
      class="button quiet"
      data-action={action}
      aria-label={name}
      aria-pressed={action === 'sound' ? game.sound.value : undefined}
      title={name}
      // The game keeps the keys, and keeps playing, while its own buttons are clicked.
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => {
        if (action === 'pause' || action === 'tick') event.currentTarget.focus();
        act();
      }}
    >
      <Icon name={icon} />
    </button>
  );
  const play = (): void => {
    focusStage?.();
    driver?.play();
  };
  const restart = (): void => {
    focusStage?.();
    void driver?.open(nextSeed(Math.random));
  };

  return (
    <div class="game-timeline needs-scripts">
      {playing
        ? button('pause', 'pause', strings.pause, () => driver?.pause())
        : button('play', 'play', strings.play, play)}
      {button('tick', 'step', strings.step, () => driver?.step())}
      <Slider {...props} />
      <select
        aria-label={strings.speed}
        title={strings.speed}
        value={game.speed.value}
        onInput={(event) => (game.speed.value = Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option value={speed}>{speed}×</option>
        ))}
      </select>
      {button('restart', 'restart', strings.restart, restart)}
      {button('sound', game.sound.value ? 'sound' : 'muted', strings.sound, () =>
        driver?.toggleSound(),
      )}
    </div>
  );
}
