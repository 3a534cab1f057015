import { createElement } from '#browser/create-element.ts';
import type { Language } from '#common/words.ts';
import { tweakStrings } from '#content/strings/tweaks.ts';
import { editor, Range, type IPosition } from './monaco.ts';
import { dragged, tweakableAt } from './tweakable.ts';

/** Longer lines are data, and would be scanned at every move of the caret. */
const LONGEST_LINE = 1000;
const { ABOVE, BELOW } = editor.ContentWidgetPositionPreference;

/** Any CSS colour as `#rrggbb`, which is all that a colour field takes. */
function asHex(colour: string): string {
  const pen = document.createElement('canvas').getContext('2d');
  if (pen) pen.fillStyle = colour;
  pen?.fillRect(0, 0, 1, 1);
  const levels = [...(pen?.getImageData(0, 0, 1, 1).data ?? [0, 0, 0])].slice(0, 3);
  return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

/** Shows a handle over the number that the caret is put in, or a colour field over the colour. */
export function offerTweaks(
  widget: editor.ICodeEditor,
  model: editor.ITextModel,
  language: Language,
  onTweak: () => void,
): void {
  const strings = tweakStrings[language];
  const handle = createElement('span', 'tweak-number', `◂ ${strings.drag} ▸`);
  const field = createElement('input', 'tweak-colour');
  const box = createElement('div', 'tweak', handle, field);
  handle.title = strings.dragNumber;
  Object.assign(field, { type: 'color', title: strings.pickColour, tabIndex: -1 });
  let target: Range | undefined;
  let drag: { fromX: number; number: string } | undefined;
  let isWriting = false;

  const popup: editor.IContentWidget = {
    getId: () => 'tweak',
    getDomNode: () => box,
    getPosition: () =>
      target ? { position: target.getStartPosition(), preference: [ABOVE, BELOW] } : null,
  };

  function offerAt(position: IPosition | null): void {
    if (drag || isWriting) return;
    const { lineNumber = 1, column = 1 } = position ?? {};
    const line = model.getLineContent(lineNumber);
    const found = position && line.length <= LONGEST_LINE && tweakableAt(line, column - 1);
    target = found ? new Range(lineNumber, found.start + 1, lineNumber, found.end + 1) : undefined;
    if (found) box.dataset.kind = found.kind;
    if (found && found.kind === 'colour') field.value = asHex(line.slice(found.start, found.end));
    widget.layoutContentWidget(popup);
  }

  function write(text: string): void {
    if (!target || text === model.getValueInRange(target)) return;
    const { startLineNumber: line, startColumn: start } = target;
    // `a -1` dragged below nothing must not become `a --1`.
    const before = model.getLineContent(line)[start - 2];
    const spaced = text.startsWith('-') && before === '-' ? ` ${text}` : text;
    isWriting = true;
    widget.executeEdits('tweak', [{ range: target, text: spaced }]);
    isWriting = false;
    target = new Range(line, start, line, start + spaced.length);
    onTweak();
  }

  handle.addEventListener('pointerdown', (event) => {
    if (!target) return;
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
    widget.pushUndoStop();
    drag = { fromX: event.clientX, number: model.getValueInRange(target) };
  });
  handle.addEventListener('pointermove', ({ clientX }) => {
    if (drag) write(dragged(drag.number, clientX - drag.fromX));
  });
  handle.addEventListener('lostpointercapture', () => {
    drag = undefined;
    widget.pushUndoStop();
    widget.focus();
  });
  field.addEventListener('click', () => widget.pushUndoStop());
  field.addEventListener('input', () => write(field.value));
  field.addEventListener('change', () => widget.pushUndoStop());

  // Typing a number is no time to cover the line above it.
  widget.onDidChangeModelContent(() => offerAt(null));
  widget.onDidChangeCursorPosition(({ position, reason }) =>
    offerAt(reason === editor.CursorChangeReason.Explicit ? position : null),
  );
  widget.addContentWidget(popup);
}
