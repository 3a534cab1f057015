import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import type { Shown } from '#components/code/stepper/moment.ts';
import { VariableList } from '#components/code/stepper/VariableList.tsx';
import { studioStrings } from '#content/strings/studio.ts';
import { readVariables } from '#runner/protocol/round-schema.ts';
import type { ProgramGame } from './program-game.ts';
import './variables.css';

/** No one reads faster, and an old PC has a game to paint. */
const FRAMES_BETWEEN_LOOKS = 10;

const isSprite = ({ value }: Shown): boolean => value.kind === 'plain' && value.text.includes('\n');

interface Props {
  game: ProgramGame;
  language: Language;
  /** Shown when there are none. */
  otherwise?: JSX.Element | null;
}

/** The top-level variables at the moment on show. */
export function Variables({ game, language, otherwise = null }: Props): JSX.Element | null {
  const strings = studioStrings[language];
  const isPlaying = game.driver.mode.value === 'playing';
  void useComputed(() => {
    const frame = game.frame.value;
    const isMoving = game.driver.mode.value === 'playing' && frame && frame.at > 0;
    return isMoving ? Math.floor(frame.at / FRAMES_BETWEEN_LOOKS) : frame;
  }).value;
  const frame = game.frame.peek();
  const variables = readVariables(frame?.variables ?? '[]').map(([name, value], id): Shown => ({
    id,
    name,
    value,
    changed: false,
    touches: [],
    visited: new Set(),
  }));
  // Sprites are long and never change, so they go last.
  variables.sort((a, b) => Number(isSprite(a)) - Number(isSprite(b)));
  if (!frame || variables.length === 0) return otherwise;
  return (
    <>
      {!isPlaying && <small class="studio-frame">{strings.inFrame(frame.at)}</small>}
      <div
        class="stepper-variables top-level"
        role="group"
        aria-label={strings.variables}
        tabIndex={0}
      >
        <VariableList variables={variables} language={language} />
      </div>
    </>
  );
}
