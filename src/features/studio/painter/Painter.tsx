import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '#components/site/Icon.tsx';
import { draftStrings } from '#content/strings/drafts.ts';
import { labStrings } from '#content/strings/lab.ts';
import { studioDialogStrings } from '#content/strings/studio-dialogs.ts';
import { MAX_SPRITE_SIDE } from '#kit/limits.ts';
import { CLEAR, sizeOf, SPRITE_COLOURS } from '#kit/sprite.ts';
import { insertInto } from '../guide/bind-guide.ts';
import type { Studio } from '../studio.ts';
import './painter.css';
import { inkOf, Pixels } from './Pixels.tsx';
import { resized, spritesIn, withRows } from './sprites-in.ts';

const LETTERS = [CLEAR, ...Object.keys(SPRITE_COLOURS)];
const NEW_SIDE = 8;
const RESIZES = [
  ['narrower', -1, 0],
  ['wider', 1, 0],
  ['shorter', 0, -1],
  ['taller', 0, 1],
] as const;

/** Adds a blank sprite, and a line that draws it. Gives its name. */
function addSprite(studio: Studio): string {
  let name = 'ART';
  for (let number = 2; studio.code.value.includes(name); number++) name = `ART${number}`;
  const rows = resized([], NEW_SIDE, NEW_SIDE).map((row) => `  ${row}\n`);
  insertInto(studio, {
    top: `const ${name} = \`\n${rows.join('')}\`;`,
    shape: `sprite(${name}, 40, 40, 8);`,
  });
  return name;
}

/** Edits a sprite's text where it stands in the code. */
export function View({ studio }: { studio: Studio }): JSX.Element {
  const { language, editor, isPainting } = studio;
  const strings = studioDialogStrings[language];
  const panel = useRef<HTMLElement>(null);
  const chosen = useSignal(0);
  const letter = useSignal('r');
  const sprites = spritesIn(studio.code.value);
  const sprite = sprites.at(Math.min(chosen.value, sprites.length - 1));
  const { width, height } = sizeOf(sprite?.rows ?? []);

  useLayoutEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  function paint(rows: string[]): void {
    if (!sprite) return;
    const code = withRows(editor.getCode(), sprite, rows);
    editor.replace(code);
    studio.markLine('step', sprite.line, code);
    if (studio.game.code.value) studio.tweak();
  }

  function add(): void {
    const name = addSprite(studio);
    chosen.value = spritesIn(editor.getCode()).findIndex((found) => found.name === name);
  }

  const fits = (side: number): boolean => side >= 1 && side <= MAX_SPRITE_SIDE;

  return (
    <section class="painter card" aria-label={strings.painterTitle} tabIndex={-1} ref={panel}>
      <div class="painter-row">
        <h2>{strings.painterTitle}</h2>
        <button
          type="button"
          class="button quiet"
          aria-label={draftStrings[language].close}
          onClick={() => (isPainting.value = false)}
        >
          <Icon name="cross" />
        </button>
      </div>
      <div class="painter-row">
        {sprite ? (
          <select
            aria-label={strings.whichSprite}
            value={sprites.indexOf(sprite)}
            onInput={(event) => (chosen.value = event.currentTarget.selectedIndex)}
          >
            {sprites.map(({ name, line }, index) => (
              <option value={index}>{name ?? labStrings[language].line(line)}</option>
            ))}
          </select>
        ) : (
          <span>{strings.noSprites}</span>
        )}
        <button type="button" class="button" data-action="new-sprite" onClick={add}>
          {strings.newSprite}
        </button>
      </div>
      {sprite && (
        <>
          <div class="painter-colours">
            {LETTERS.map((each) => (
              <button
                type="button"
                data-letter={each}
                style={inkOf(each)}
                title={strings.colours[each]}
                aria-label={`${each} ${strings.colours[each]}`}
                aria-pressed={each === letter.value}
                onClick={() => (letter.value = each)}
              >
                <b translate={false}>{each}</b>
              </button>
            ))}
          </div>
          <Pixels rows={sprite.rows} letter={letter.value} language={language} onPaint={paint} />
          <div class="painter-sizes">
            {RESIZES.map(([name, across, down]) => (
              <button
                type="button"
                class="button quiet"
                data-action={name}
                disabled={!fits(width + across) || !fits(height + down)}
                onClick={() => paint(resized(sprite.rows, width + across, height + down))}
              >
                {strings.resize[name]}
              </button>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
