import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { clamp } from '#common/clamp.ts';
import type { Language } from '#common/words.ts';
import { studioDialogStrings } from '#content/strings/studio-dialogs.ts';
import { sizeOf, SPRITE_COLOURS } from '#kit/sprite.ts';

interface Props {
  rows: string[];
  letter: string;
  language: Language;
  /** Called once for each stroke, so that one Undo takes a whole stroke back. */
  onPaint(rows: string[]): void;
}

const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

export const inkOf = (letter: string): string =>
  `--pixel: ${SPRITE_COLOURS[letter] ?? 'transparent'}`;

/** A sprite's pixels, to paint by mouse, finger or keyboard. */
export function Pixels({ rows, letter, language, onPaint }: Props): JSX.Element {
  const strings = studioDialogStrings[language];
  const stroke = useSignal<string[] | undefined>(undefined);
  const cursor = useSignal(0);
  const { width, height } = sizeOf(rows);

  const painted = (before: string[], row: number, col: number): string[] =>
    before.map((old, at) => (at === row ? old.slice(0, col) + letter + old.slice(col + 1) : old));

  function extendStroke(grid: HTMLElement, { clientX, clientY }: PointerEvent): void {
    const box = grid.getBoundingClientRect();
    const row = Math.floor(((clientY - box.top) / box.height) * height);
    const col = Math.floor(((clientX - box.left) / box.width) * width);
    if (stroke.value && col >= 0 && col < width) stroke.value = painted(stroke.value, row, col);
  }

  function moveCursor(grid: HTMLElement, event: KeyboardEvent): void {
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    const [down, across] = MOVES[event.key];
    const row = clamp(Math.floor(cursor.value / width) + down, 0, height - 1);
    const col = clamp((cursor.value % width) + across, 0, width - 1);
    grid.querySelectorAll('button')[row * width + col].focus();
  }

  return (
    <div
      class="painter-pixels"
      role="group"
      aria-label={strings.whichSprite}
      style={`--cols: ${width}; --rows: ${height}`}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        stroke.value = rows;
        extendStroke(event.currentTarget, event);
      }}
      onPointerMove={(event) => extendStroke(event.currentTarget, event)}
      onLostPointerCapture={({ target, currentTarget }) => {
        if (target !== currentTarget || !stroke.value) return;
        onPaint(stroke.value);
        stroke.value = undefined;
      }}
      onKeyDown={(event) => moveCursor(event.currentTarget, event)}
    >
      {(stroke.value ?? rows).flatMap((letters, row) =>
        [...letters].map((pixel, col) => (
          <button
            type="button"
            style={inkOf(pixel)}
            tabIndex={row * width + col === Math.min(cursor.value, width * height - 1) ? 0 : -1}
            aria-label={strings.pixel(row + 1, col + 1, strings.colours[pixel])}
            onFocus={() => (cursor.value = row * width + col)}
            // A keyboard clicks without a pointer.
            onClick={({ detail }) => detail === 0 && onPaint(painted(rows, row, col))}
          />
        )),
      )}
    </div>
  );
}
