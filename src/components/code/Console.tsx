import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { labStrings } from '#content/strings/lab.ts';
import { MAX_LOG_LINES, NOTHING_PRINTED, type Printed } from '#runner/protocol/printed.ts';

interface Props {
  checked?: Printed;
  played: Printed;
  language: Language;
}

/** What the check on show printed, then the newest lines from the game, within one cap. */
export function Console({
  checked = NOTHING_PRINTED,
  played,
  language,
}: Props): JSX.Element | null {
  const strings = labStrings[language];
  const fromGame = played.lines.slice(
    -Math.max(MAX_LOG_LINES / 2, MAX_LOG_LINES - checked.lines.length),
  );
  const fromCheck = checked.lines.slice(0, MAX_LOG_LINES - fromGame.length);
  const shown = fromCheck.length + fromGame.length;
  if (shown === 0) return null;
  const total = checked.lines.length + checked.dropped + played.lines.length + played.dropped;

  const entry = (line: number, text: string, place = ''): JSX.Element => (
    <li>
      <samp translate={false}>{text}</samp>
      <small>{place + strings.line(line)}</small>
    </li>
  );
  return (
    // The box is laid out in reverse, which keeps it scrolled to its newest line.
    <div class="console" data-console role="region" tabIndex={0} aria-label={strings.printed}>
      <ol>
        {fromCheck.map(({ line, text }) => entry(line, text))}
        {fromGame.map(({ line, text }) => entry(line, text, `${strings.inPlay} · `))}
        {total > shown && <li class="console-dropped">{strings.dropped(total - shown)}</li>}
      </ol>
    </div>
  );
}
