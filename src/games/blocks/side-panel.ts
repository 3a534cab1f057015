import { clamp } from '#common/clamp.ts';
import type { Label } from '#common/words.ts';
import { centreOf, inset, rect, text } from '../engine/draw.ts';
import type { Box, Shape } from '../engine/scene.ts';
import { drawBlock, SIDE } from './draw.ts';
import type { Piece } from './pieces.ts';
import type { BlocksRules } from './rulebook.ts';
import { ROWS_PER_LEVEL, type BlocksState } from './state.ts';
import { nearWell } from './well.ts';
import { WORDS } from './words.ts';

const HEADING = 30;
const SLOT = 72;

/** A card in the strip beside the well, with a heading. */
export function drawCard(box: Box, heading: Label): Shape[] {
  return [
    rect(box, { fill: 'card', stroke: 'line', lineWidth: 2, radius: 12 }),
    text(heading, { x: centreOf(box).x, y: box.y + 18 }, { size: 15, bold: true, fill: 'muted' }),
  ];
}

/** A piece in the middle of its slot, however it sits in its grid. */
function drawPreview(piece: Piece, slot: number, rules: BlocksRules): Shape[] {
  const size = slot === 0 ? 19 : 15;
  const { top, left, bottom, right } = rules.bounds(piece.grid);
  const middle = (first: number, last: number): number =>
    clamp((first + last + 1) / 2, 0, piece.grid.length);
  const x = centreOf(SIDE).x - middle(left, right) * size;
  const y = SIDE.y + HEADING + (slot + 0.5) * SLOT - middle(top, bottom) * size;
  return rules
    .filledCells(piece.grid)
    .flatMap((cell) => drawBlock({ x, y, size }, nearWell(cell), piece.hue));
}

export function drawQueue(pieces: Piece[], rules: BlocksRules): Shape[] {
  const card = { ...SIDE, height: HEADING + pieces.length * SLOT + 6 };
  return [
    ...drawCard(card, WORDS.next),
    ...pieces.flatMap((piece, slot) => drawPreview(piece, slot, rules)),
  ];
}

/** One bar lights up for each row cleared on the way to the next level. */
export function drawLevelMeter(state: BlocksState): Shape[] {
  const card = { ...SIDE, y: SIDE.y + SIDE.height - 146, height: 146 };
  const bars = Array.from({ length: ROWS_PER_LEVEL }, (_, index) => {
    const y = card.y + card.height - 22 - index * 13;
    const bar = { x: card.x + 16, y, width: card.width - 32, height: 10 };
    if (index < state.rows % ROWS_PER_LEVEL) return rect(bar, { fill: 'green-deep', radius: 4 });
    return rect(inset(bar, 0.5), { stroke: 'line', radius: 4 });
  });
  return [...drawCard(card, WORDS.levelUp), ...bars];
}
