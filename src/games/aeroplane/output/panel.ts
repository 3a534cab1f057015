import type { Words } from '#common/words.ts';
import { circle, rect, text } from '../../engine/draw.ts';
import type { Box, Shape } from '../../engine/scene.ts';
import type { Point } from '../../engine/types.ts';
import { BOARD_SIDE, posed, shifted } from '../coordinates/screen.ts';
import { ROLL_TICKS } from '../events/timing.ts';
import { planesHome, type Match } from '../match/match.ts';
import { PLAYERS } from '../match/positions.ts';
import { throwDie, type State } from '../state.ts';
import { drawEmblem, TEAMS } from './teams.ts';
import { SEAT_NAMES } from './words.ts';

export const PANEL_HEIGHT = 46;
const DIE = { x: BOARD_SIDE / 2, y: BOARD_SIDE + 21 };

// The pips of each face, as places in a 3×3 grid read row by row.
const FACES = ['4', '26', '246', '0268', '02468', '023568'].map((places) =>
  [...places].map(Number).map((place) => ({ x: (place % 3) - 1, y: Math.floor(place / 3) - 1 })),
);

/** `angle` is in degrees. */
export function drawDie(face: number, at: Point, size: number, angle = 0): Shape[] {
  const box = { ...shifted(at, -size / 2, -size / 2), width: size, height: size };
  const style = { radius: size / 4.5, angle, stroke: 'black', lineWidth: 1.5 } as const;
  const pips = posed(FACES[face - 1], at, size * 0.25, (angle * Math.PI) / 180);
  return [
    rect({ ...box, y: box.y + size / 14 }, { ...style, fill: 'grey' }),
    rect(box, { ...style, fill: 'white' }),
    ...pips.map((pip) =>
      face === 1
        ? circle(pip, size * 0.16, { fill: 'red-deep' })
        : circle(pip, size * 0.09, { fill: 'black' }),
    ),
  ];
}

/** The face that a tumbling die shows. Only the last one counts. */
export function tumblingFace(roll: number, age: number): number {
  const flipsLeft = Math.floor((ROLL_TICKS - age) / 4);
  return 1 + ((roll - 1 + flipsLeft * 5) % 6);
}

function drawTumble(state: State): Shape[] {
  if (state.step.kind !== 'rolling') return drawDie(state.die, DIE, 36);
  const left = 1 - state.step.age / ROLL_TICKS;
  const bounce = Math.abs(Math.sin(left * 2 * Math.PI)) * 34 * left;
  const face = tumblingFace(throwDie(state.seed).roll, state.step.age);
  return drawDie(face, shifted(DIE, 0, -bounce), 36 + bounce / 4, -450 * left * left);
}

/** A player's status label: who sits there, and how many planes are home. */
function drawLabel(match: Match, player: number, active: boolean): Shape[] {
  const { hue, name } = TEAMS[player];
  const seat = match.settings.seats[player];
  const box: Box = { x: [5, 86, 221, 302][player], y: BOARD_SIDE + 2, width: 77, height: 40 };
  const fill = active ? 'black' : seat === 'empty' ? 'muted' : 'ink';
  const home = `★${planesHome(match.players[player])}`;
  const detail: Words | string =
    match.rolls === 0 || seat === 'empty' ? SEAT_NAMES[seat] : `${home} / 4`;
  return [
    active
      ? rect(box, { radius: 10, fill: hue, stroke: 'ink', lineWidth: 2.5 })
      : rect(box, { radius: 10, fill: seat === 'empty' ? 'shade' : `${hue}-soft` }),
    drawEmblem(player, shifted(box, 13, 13), 4.2, { fill }),
    text(name, shifted(box, 23, 13), { size: 14, bold: true, fill, align: 'left' }),
    text(detail, shifted(box, box.width / 2, 29.5), { size: 13, fill }),
  ];
}

/** The strip under the board: four status labels, and the die between them. */
export function drawPanel(state: State): Shape[] {
  const { match, step } = state;
  const isActive = (player: number): boolean => step.kind !== 'title' && player === match.turn;
  const labels = PLAYERS.flatMap((player) => drawLabel(match, player, isActive(player)));
  if (step.kind !== 'waiting') return [...labels, ...drawTumble(state)];
  const halo = { ...shifted(DIE, -24, -22.5), width: 48, height: 47 };
  return [...labels, rect(halo, { radius: 13, fill: TEAMS[match.turn].hue }), ...drawTumble(state)];
}
