import { banner } from '../engine/draw.ts';
import type { Scene, Shape } from '../engine/scene.ts';
import { chartFor, type Chart } from './coordinates/chart.ts';
import { BOARD_SIDE } from './coordinates/screen.ts';
import { isUnderWay } from './events/turn.ts';
import { piecesOf } from './match/plan.ts';
import { drawBoard, type Numbering } from './output/board.ts';
import { drawChoices } from './output/choices.ts';
import { drawPanel, PANEL_HEIGHT } from './output/panel.ts';
import { drawMove, drawParked } from './output/planes.ts';
import { drawResults } from './output/results.ts';
import { nobodySits, statusOf } from './output/status.ts';
import { PLAY_AGAIN, TITLE } from './output/words.ts';
import type { Rules } from './rulebook.ts';
import type { State } from './state.ts';

const BOARD = { x: 0, y: 0, width: BOARD_SIDE, height: BOARD_SIDE };
const START = { en: 'Enter or tap to start', zh: '按回车或点一下开始' };
const CARRY_ON = { en: 'Enter or tap to carry on', zh: '按回车或点一下继续' };

function drawPlanes({ match, step }: State, chart: Chart): Shape[] {
  const pieces = piecesOf(match);
  if (step.kind === 'moving') return drawMove(pieces, { ...step, player: match.turn }, chart);
  const parked = drawParked(pieces, chart);
  if (step.kind !== 'choosing') return parked;
  const { under, over } = drawChoices(match.turn, step.plans, step.plans[step.selected], chart);
  return [...under, ...parked, ...over];
}

function drawCard({ match, step }: State): Shape[] {
  if (step.kind === 'won') return drawResults(match);
  if (step.kind === 'stuck') return banner(BOARD, nobodySits(match.turn), PLAY_AGAIN);
  if (step.kind !== 'title') return [];
  // Without its veil, so that a newly loaded board can be admired.
  return banner(BOARD, TITLE, isUnderWay(match) ? CARRY_ON : START).slice(1);
}

interface Options {
  numbering?: Numbering;
  isSaved?: boolean;
}

export function view(state: State, rules: Rules, { numbering, isSaved = false }: Options): Scene {
  const chart = chartFor(state.ringLines, rules);
  // Before a match begins, the board shows the seats as they are being chosen.
  const isFresh = state.step.kind === 'title' && !isUnderWay(state.match);
  const shown = isFresh ? { ...state, match: { ...state.match, settings: state.settings } } : state;
  return {
    width: BOARD_SIDE,
    height: BOARD_SIDE + PANEL_HEIGHT,
    shapes: [
      ...drawBoard(chart.ring, numbering),
      ...drawPlanes(shown, chart),
      ...drawPanel(shown),
      ...drawCard(shown),
    ],
    status: statusOf(shown, isSaved),
  };
}
