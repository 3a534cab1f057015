import type { JSX } from 'preact';
import { Icon } from '#components/site/Icon.tsx';
import { studioStrings } from '#content/strings/studio.ts';
import type { StudioProps } from './studio-props.ts';

/** Lies over the stage until the game is asked for. No code runs before that. */
export function Cover({ display, studio, play }: StudioProps): JSX.Element | null {
  if (studio?.game.code.value) return null;
  const picture = studio?.shelf.picture.value;
  return (
    <div class="studio-cover">
      {picture && <img src={picture} alt="" />}
      <button type="button" class="button primary" data-action="start" onClick={play}>
        <Icon name="play" />
        {studioStrings[display.language].play}
      </button>
    </div>
  );
}
