import type { JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { lineMarkup } from '#components/code/line-markup.ts';
import { helpStrings } from '#content/strings/help.ts';
import { followDrag } from './drag.ts';
import { nesting, textOf, type Piece } from './pieces.ts';

interface Props {
  pieces: Piece[];
  /** The line, from 1, that a message is about. */
  marked?: number;
  language: Language;
  onMove(piece: Piece, to: number): void;
}

/** Pieces that can be put in another order by dragging, by two taps or by keyboard. */
export function PieceList({ pieces, marked, language, onMove }: Props): JSX.Element {
  const strings = helpStrings[language];
  const keysId = useId();
  const list = useRef<HTMLOListElement>(null);
  const stopDrag = useRef<() => void>(undefined);
  const wasDragged = useRef(false);
  const [held, setHeld] = useState<Piece>();
  const [current, setCurrent] = useState(pieces[0]);
  const [hasMoved, setHasMoved] = useState(false);
  const { depths } = nesting(pieces);

  function focusAt(index: number): void {
    list.current?.querySelectorAll('button')[index]?.focus();
  }

  // An element that moves in the page loses the focus.
  useLayoutEffect(() => {
    if (hasMoved) focusAt(pieces.indexOf(current));
  }, [pieces]);
  useEffect(() => () => stopDrag.current?.(), []);

  function move(piece: Piece, to: number): void {
    setCurrent(piece);
    setHasMoved(true);
    onMove(piece, Math.max(0, Math.min(to, pieces.length - 1)));
  }

  function onClick(event: MouseEvent, index: number): void {
    // Letting go after a drag makes a click too. One from the keyboard has no `detail`.
    if (wasDragged.current && event.detail > 0) return;
    if (held) move(held, index);
    else setHasMoved(false);
    setHeld(held ? undefined : pieces[index]);
  }

  function onPointerDown(event: PointerEvent, piece: Piece): void {
    wasDragged.current = false;
    const target = event.target as HTMLElement;
    const row = target.closest('li');
    // A finger drags by the grip, and anywhere else scrolls the page.
    const mayDrag = event.pointerType === 'mouse' || target.matches('.line-puzzle-grip');
    if (!row || !mayDrag || event.button !== 0) return;
    stopDrag.current?.();
    stopDrag.current = followDrag(row, event, {
      onReach(to) {
        wasDragged.current = true;
        setHeld(piece);
        move(piece, to);
      },
      onDrop: () => setHeld(undefined),
    });
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const places: Partial<Record<string, number>> = {
      ArrowUp: index - 1,
      ArrowDown: index + 1,
      Home: 0,
      End: pieces.length - 1,
    };
    const to = places[event.key];
    if (to === undefined && !(held && event.key === 'Escape')) return;
    // These keys are neither the page's nor the slides' while they are at work here.
    event.preventDefault();
    event.stopPropagation();
    if (to === undefined) setHeld(undefined);
    else if (held) move(held, to);
    else focusAt(to);
  }

  return (
    <>
      <ol ref={list} class="line-puzzle-list code" aria-label={strings.lines}>
        {pieces.map((piece, index) => (
          <li
            key={piece.id}
            data-marked={index + 1 === marked ? '' : undefined}
            style={{ '--depth': depths[index] }}
          >
            <button
              type="button"
              aria-pressed={piece === held}
              aria-describedby={keysId}
              tabIndex={piece === current ? 0 : -1}
              onFocus={() => setCurrent(piece)}
              onClick={(event) => onClick(event, index)}
              onPointerDown={(event) => onPointerDown(event, piece)}
              onKeyDown={(event) => onKeyDown(event, index)}
            >
              <code
                class="help-code"
                translate={false}
                dangerouslySetInnerHTML={{ __html: lineMarkup(textOf(piece))[0] }}
              />
              <span class="line-puzzle-grip" />
            </button>
          </li>
        ))}
      </ol>
      <p id={keysId} class="help-note line-puzzle-keys">
        {strings.keys}
      </p>
      <p class="visually-hidden" aria-live="polite">
        {hasMoved
          ? strings.moved(pieces.indexOf(current) + 1, pieces.length)
          : held && strings.picked}
      </p>
    </>
  );
}
