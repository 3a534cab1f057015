import type { Scenario } from '#authoring/exercise.ts';
import type { Label } from '#common/words.ts';
import { blocksGame, type BlocksRules, type BlocksState } from '#games/blocks/game.ts';
import { LOOSE_SQUARE, PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { clearAndScore } from '#games/blocks/settle.ts';
import type { Game } from '#games/engine/game.ts';
import { drawReadout, rowCount, withOverlay } from '../overlays.ts';

const TICKS_PER_BEAT = 60;

interface State extends BlocksState {
  sinceScan: number;
  /** The last few scans that removed anything. */
  scans: { rows: number; points: number }[];
}

// The square fills two touching rows, and then the stick can fill three.
const base = blocksGame({
  pieces: SMALL_PIECES,
  opening: [LOOSE_SQUARE, PIECES.stick],
  at: { row: 8, col: 4 },
  well: '##........./####..#####/####..#####/#########../##########./##########.',
  ticksPerRow: TICKS_PER_BEAT,
});

function scanned(state: State, rules: BlocksRules): State {
  const scored = clearAndScore(state, rules);
  const scan = { rows: scored.rows - state.rows, points: scored.score - state.score };
  const scans = scan.rows > 0 ? [...state.scans, scan].slice(-8) : state.scans;
  return { ...scored, sinceScan: 0, scans };
}

/** Like the article's game, this one scans on every beat of the timer, and not as a piece locks. */
const game: Game<State, BlocksRules> = {
  ...base,
  start: (random, rules) => ({ ...base.start(random, rules), sinceScan: 0, scans: [] }),
  update(before, event, rules) {
    const played = base.update(before, event, {
      ...rules,
      clearRows: (well) => ({ well, cleared: 0 }),
    });
    const state = { sinceScan: 0, scans: [], ...played };
    if (event.type !== 'tick' || state.phase !== 'playing') return state;
    const sinceScan = state.sinceScan + 1;
    return sinceScan < TICKS_PER_BEAT ? { ...state, sinceScan } : scanned(state, rules);
  },
};

export const scenario: Scenario<State, BlocksRules> = {
  game: withOverlay(game, ({ scans }) => {
    const lines = scans.map(({ rows, points }): [Label, number] => [rowCount(rows), points]);
    return lines.length > 0 ? drawReadout({ en: 'Points', zh: '每次得分' }, lines) : [];
  }),
  bugHunt: true,
  isOver: (state) => state.locked > 0,
};
