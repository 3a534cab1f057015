import { clamp } from '#common/clamp.ts';
import type { Label } from '#common/words.ts';
import { chartFor } from '#games/aeroplane/coordinates/chart.ts';
import { BOARD_SIDE, shifted } from '#games/aeroplane/coordinates/screen.ts';
import { drawBoard, type Numbering } from '#games/aeroplane/output/board.ts';
import { drawParked, drawPlane } from '#games/aeroplane/output/planes.ts';
import { TEAMS } from '#games/aeroplane/output/teams.ts';
import { RULES } from '#games/aeroplane/rulebook.ts';
import type { Plane } from '#games/aeroplane/types.ts';
import { rect, text } from '#games/engine/draw.ts';
import type { Picture, Shape } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';

export const CHART = chartFor(null, RULES);

export function pointOf(player: number, position: number): Point {
  return CHART.locate({ player, plane: 0, position });
}

/** The game's board with some planes on it. `under` is drawn between the two. */
export function boardPicture(planes: Plane[], numbering?: Numbering, under: Shape[] = []): Picture {
  const pieces = planes.map((plane) => ({ ...plane, plane: 0 }));
  const shapes = [...drawBoard(CHART.ring, numbering), ...under, ...drawParked(pieces, CHART)];
  return { width: BOARD_SIDE, height: BOARD_SIDE, shapes };
}

/** A short piece of code on a dark label, kept on the board. */
export function drawTag(code: string, near: Point): Shape[] {
  const width = code.length * 8 + 12;
  const at = {
    x: clamp(near.x, width / 2, BOARD_SIDE - width / 2),
    y: clamp(near.y, 11, BOARD_SIDE - 11),
  };
  return [
    rect({ ...shifted(at, -width / 2, -10), width, height: 20 }, { fill: 'ink', radius: 7 }),
    text(code, at, { size: 13, mono: true, bold: true, fill: 'card' }),
  ];
}

/** Upright cards for a verdict, side by side: each player's plane, name and one detail. */
export function cardsPicture(cards: { player: number; detail: Label }[]): Picture {
  const shapes = cards.flatMap(({ player, detail }, index) => {
    const { hue, name } = TEAMS[player];
    const box = { x: 2 + index * 100, y: 2, width: 96, height: 104 };
    return [
      rect(box, { fill: `${hue}-soft`, stroke: hue, lineWidth: 1.5, radius: 12 }),
      ...drawPlane(player, shifted(box, 48, 28), 0),
      text(name, shifted(box, 48, 62), { size: 16, bold: true }),
      text(detail, shifted(box, 48, 84), { size: 13, mono: true }),
    ];
  });
  return { width: 100 * cards.length, height: 108, shapes };
}
