import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { Prose } from '#components/site/Prose.tsx';
import { helpStrings } from '#content/strings/help.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Checked } from '#runner/host/check-code.ts';
import './help.css';
import { outcomeOf, type Outcome } from './outcome.ts';
import { PieceList } from './PieceList.tsx';
import { assemble, cutIntoPieces, moved, shuffled, type Piece } from './pieces.ts';

interface Props {
  solution: string;
  language: Language;
  /** Runs the lesson's real checks, so that any order that works is right. */
  onCheck(code: string): Promise<Checked>;
}

/** The solution's lines, shuffled, for the reader to put in order. */
export function LinePuzzle({ solution, language, onCheck }: Props): JSX.Element {
  const strings = helpStrings[language];
  // Seeded, so that a whole class sees the same puzzle as the teacher.
  const [pieces, setPieces] = useState(() => {
    const inOrder = cutIntoPieces(solution);
    return shuffled(inOrder, seededRandom(inOrder.length));
  });
  const [checked, setChecked] = useState<{ pieces: Piece[]; outcome: Outcome }>();
  const outcome = checked?.pieces === pieces ? checked.outcome : undefined;
  const isChecking = checked?.outcome.kind === 'checking';

  function move(piece: Piece, to: number): void {
    setPieces((order) => (order[to] === piece ? order : moved(order, order.indexOf(piece), to)));
  }

  async function check(): Promise<void> {
    if (isChecking) return;
    setChecked({ pieces, outcome: { kind: 'checking' } });
    const found = await onCheck(assemble(pieces)).catch(() => undefined);
    setChecked({
      pieces,
      outcome: found ? outcomeOf(pieces, found, language) : { kind: 'unchecked' },
    });
  }

  return (
    <div class="line-puzzle" data-outcome={outcome?.kind}>
      <p class="help-note">{strings.instructions}</p>
      <PieceList pieces={pieces} marked={outcome?.line} language={language} onMove={move} />
      <button type="button" class="button primary" aria-disabled={isChecking} onClick={check}>
        {strings.check}
      </button>
      <p class="line-puzzle-outcome" role="status">
        {outcome && <Prose text={strings[outcome.kind]} language={language} />}
        {outcome?.finding && <Prose text={outcome.finding} language={language} />}
      </p>
    </div>
  );
}
