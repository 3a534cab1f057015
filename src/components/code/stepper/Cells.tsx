import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { stepperStrings } from '#content/strings/stepper.ts';
import type { Touch } from '#runner/protocol/trace.ts';
import { isOutside, rowsOf, type Shown } from './moment.ts';
import './cells.css';

interface Props {
  shown: Shown;
  language: Language;
}

const MOST_LABELS = 3;
/** An item of more characters than this, such as an object, needs a line to itself. */
const LONGEST_IN_CELL = 12;

function sizeOf(rows: number, cols: number): string {
  if (rows <= 4 && cols <= (rows === 1 ? 12 : 4)) return 'large';
  return rows === 1 || (rows <= 8 && cols <= 16) ? 'medium' : 'small';
}

function Label({ touch, shown, language }: Props & { touch: Touch }): JSX.Element {
  const strings = stepperStrings[language];
  const { value } = shown;
  const [row, col] = value.kind === 'grid' ? touch.at : [0, touch.at[0]];
  const content = rowsOf(value)[row]?.[col];
  const outside = isOutside(value, touch.at);
  return (
    <span class={`stepper-touch ${touch.write ? 'wrote' : 'read'}${outside ? ' outside' : ''}`}>
      {!outside && `${touch.write ? strings.wrote : strings.read} `}
      <span translate={false}>
        {touch.at.map((index) => `[${index}]`).join('')}
        {content && `: ${content}`}
      </span>
      {outside && ` ${strings.outside}`}
    </span>
  );
}

/** A list or a grid, with its indexes round the edge and this step's cells lit. */
export function Cells({ shown, language }: Props): JSX.Element {
  const strings = stepperStrings[language];
  const { name, value, touches, visited, isResult } = shown;
  const isGrid = value.kind === 'grid';
  const rows = rowsOf(value);
  const before = shown.before && rowsOf(shown.before);
  const cols = Array.from({ length: Math.max(0, ...rows.map((row) => row.length)) }, (_, at) => at);
  const isPartial = isGrid ? value.partial : value.kind === 'list' && value.length > cols.length;
  const places = touches.map(({ at, write }) => ({ at: isGrid ? at : [0, ...at], write }));
  const hasLongItems = rows.flat().some((text) => text.length > LONGEST_IN_CELL);
  // One label a cell. A write comes last and wins, since the value that was read has gone.
  const inOrder = [...touches].sort((a, b) => Number(a.write) - Number(b.write));
  const labels = [...new Map(inOrder.map((touch) => [touch.at.join(), touch]))];

  function cell(row: number, col: number): JSX.Element {
    const text = rows[row][col];
    const here = places.filter(({ at }) => at[0] === row && (at[1] ?? col) === col);
    const marks = {
      hole: !text,
      zero: text === '0',
      filled: Boolean(text) && !hasLongItems && !/^(0|false|null|undefined)$/.test(text),
      visited: visited.has(isGrid ? `${row},${col}` : `${col}`),
      changed: before && (before[row]?.[col] ?? '') !== (text ?? ''),
      read: here.length > 0 && !here.some(({ write }) => write),
      wrote: here.some(({ write }) => write),
    };
    const classes = Object.entries(marks).flatMap(([mark, isOn]) => (isOn ? [mark] : []));
    return <td class={classes.join(' ')}>{text === 'undefined' ? '?' : text}</td>;
  }

  function heading(index: number, axis: 0 | 1): JSX.Element {
    const isLit = places.some(({ at }) => at[axis] === index);
    return (
      <th
        scope={isGrid && axis ? 'col' : 'row'}
        class={isLit ? 'lit' : index % 5 ? 'minor' : undefined}
      >
        {index}
      </th>
    );
  }

  const grid = (): JSX.Element => (
    <>
      <thead>
        <tr>
          <td />
          {cols.map((col) => heading(col, 1))}
        </tr>
      </thead>
      <tbody>
        {rows.map((_, row) => (
          <tr key={row}>
            {heading(row, 0)}
            {cols.map((col) => cell(row, col))}
          </tr>
        ))}
      </tbody>
    </>
  );

  // Each item is kept with its index, so that the list can wrap between any two.
  const list = (): JSX.Element => (
    <tbody>
      {cols.map((col) => (
        <tr key={col}>
          {heading(col, 1)}
          {cell(0, col)}
        </tr>
      ))}
    </tbody>
  );

  return (
    <figure
      class={`stepper-array ${value.kind} ${sizeOf(rows.length, cols.length)}${isResult ? ' result' : ''}`}
    >
      <figcaption>
        <b class={shown.changed && !touches.length ? 'changed' : undefined}>
          <span translate={false}>{name}</span>
        </b>
        {isResult && <span class="stepper-touch returned">{strings.result}</span>}
        {labels.slice(0, MOST_LABELS).map(([key, touch]) => (
          <Label key={key} touch={touch} shown={shown} language={language} />
        ))}
      </figcaption>
      {cols.length === 0 ? (
        <p>
          <code translate={false}>{isGrid ? `[${rows.map(() => '[]').join(', ')}]` : '[]'}</code>{' '}
          {strings.empty}
        </p>
      ) : (
        <table translate={false} class={hasLongItems ? 'long-items' : undefined}>
          {isGrid ? grid() : list()}
        </table>
      )}
      {isPartial && <p>{strings.partial}</p>}
    </figure>
  );
}
