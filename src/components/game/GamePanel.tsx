import type { JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import { say } from '#common/words.ts';
import { Icon } from '#components/site/Icon.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { gameStrings } from '#content/strings/game.ts';
import { GameControls } from './GameControls.tsx';
import type { PanelProps } from './panel-props.ts';
import { TimelineBar } from './TimelineBar.tsx';

/** Says who has the keys. It sits on the stage, so a click on it starts the game. */
export function KeysBadge({ game, language }: PanelProps): JSX.Element {
  const strings = gameStrings[language];
  const mode = game.mode.value;
  const hasKeys = game.hasKeys.value;

  function wording(): [withKeys: string, byTouch?: string] {
    if (mode === 'loading' || mode === 'lost') return [strings[mode]];
    if (game.failure.value) return [strings.stopped];
    if (mode === 'playing' && game.replaying.value) return [strings.replaying];
    if (mode === 'playing') {
      const state = game.status.value.phase === 'playing' ? strings.playing : strings.ended;
      return [hasKeys ? strings.hasKeys : state, state];
    }
    if (mode === 'paused') return [strings.paused, strings.pausedTouch];
    return [hasKeys ? strings.pressAKey : strings.clickToPlay, strings.tapToPlay];
  }

  const [withKeys, byTouch = withKeys] = wording();
  return (
    <span class="game-badge" data-mode={mode}>
      <Icon name={game.failure.value ? 'alert' : mode === 'playing' ? 'keyboard' : 'play'} />
      <span class="with-keys">{withKeys}</span>
      <span class="by-touch">{byTouch}</span>
    </span>
  );
}

function TouchPad({ game, driver, language, focusStage }: PanelProps): JSX.Element {
  return (
    <div class="game-pad needs-scripts">
      {game.manual.pad.map(({ key, symbol, name }) => (
        <button
          type="button"
          class="button"
          aria-label={say(name, language)}
          onPointerDown={(event) => {
            event.preventDefault();
            focusStage?.();
            driver?.press(key);
          }}
          onMouseDown={(event) => event.preventDefault()}
          onPointerUp={() => driver?.release(key)}
          onPointerLeave={() => driver?.release(key)}
          onContextMenu={(event) => event.preventDefault()}
          // A screen reader or a keyboard clicks without a pointer.
          onClick={(event) => event.detail === 0 && driver?.tapKey(key)}
        >
          {symbol}
        </button>
      ))}
    </div>
  );
}

function Readout({ game, language }: PanelProps): JSX.Element {
  const { counters, message } = game.status.value;
  return (
    <>
      <dl class="game-counters">
        {counters?.map(({ label, value }) => (
          <div>
            <dt>{say(label, language)}</dt>
            <dd>{say(value, language)}</dd>
          </div>
        ))}
      </dl>
      <p class="game-message" role="status" data-help={message ? undefined : ''}>
        <Prose text={message ?? game.manual.help} language={language} />{' '}
        {message?.lesson && (
          <a href={hrefTo(`${language}/${message.lesson}/`)}>{gameStrings[language].goToLesson}</a>
        )}
      </p>
    </>
  );
}

function Log({ game, language }: PanelProps): JSX.Element | null {
  const { log } = game.status.value;
  if (!log) return null;
  return (
    <ol class="game-log" tabIndex={0} aria-label={gameStrings[language].log}>
      {log.map((entry) => (
        <li>{say(entry, language)}</li>
      ))}
    </ol>
  );
}

/** Everything under the canvas. */
export function GamePanel(props: PanelProps): JSX.Element {
  return (
    <>
      <TouchPad {...props} />
      <TimelineBar {...props} />
      <Readout {...props} />
      <GameControls {...props} />
      <Log {...props} />
    </>
  );
}
