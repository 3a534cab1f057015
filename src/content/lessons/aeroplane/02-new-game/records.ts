import { drawEmblem, TEAMS } from '#games/aeroplane/output/teams.ts';
import type { Player } from '#games/aeroplane/types.ts';
import { markDifference } from '#games/engine/draw-grid.ts';
import { centreOf, rect, text } from '#games/engine/draw.ts';
import type { Box, Picture, Shape } from '#games/engine/scene.ts';

/** The four records as a finished game leaves them. */
export const LAST_GAME: Player[] = [
  { start: 0, streak: 1, kills: 5, losses: 2, pips: 214, planes: [55, 55, 55, 55] },
  { start: 13, streak: 0, kills: 3, losses: 4, pips: 198, planes: [55, 31, 8, -2] },
  { start: 26, streak: 0, kills: 1, losses: 6, pips: 205, planes: [52, 17, -2, -2] },
  { start: 39, streak: 0, kills: 4, losses: 1, pips: 187, planes: [55, 55, 44, -1] },
];

const FIELDS = ['start', 'streak', 'kills', 'losses', 'pips', 'planes'] as const;
const EDGES = [40, 88, 144, 192, 248, 290, 392];

export function rowBox(player: number): Box {
  return { x: 4, y: 28 + player * 30, width: 388, height: 27 };
}

function written(value: number | number[] | undefined): string {
  const all = [value ?? '?'].flat().join(' ');
  return all.length > 12 ? `${all.slice(0, 11)}…` : all;
}

function drawRow(index: number, player?: Player, other?: Player): Shape[] {
  const box = rowBox(index);
  const { y } = centreOf(box);
  const cells = FIELDS.flatMap((field, column) => {
    const cell = { ...box, x: EDGES[column], width: EDGES[column + 1] - EDGES[column] };
    const value = written(player?.[field]);
    const marks = value === written(other?.[field]) ? [] : markDifference(cell);
    return [text(value, centreOf(cell), { size: 14, mono: true }), ...marks];
  });
  return [
    rect(box, { fill: `${TEAMS[index].hue}-soft`, radius: 8 }),
    drawEmblem(index, { x: 16, y }, 4, { fill: 'ink' }),
    text(String(index), { x: 30, y }, { size: 14, mono: true, bold: true }),
    ...cells,
  ];
}

/** A row for each player, with a mark on every value that differs from `other`. */
export function recordsPicture(players: Player[], other = players): Picture {
  const headings = FIELDS.map((field, column) => {
    const at = { x: (EDGES[column] + EDGES[column + 1]) / 2, y: 14 };
    return text(field, at, { size: 13, mono: true, fill: 'muted' });
  });
  const rows = TEAMS.flatMap((_, index) => drawRow(index, players[index], other[index]));
  return { width: 396, height: 150, shapes: [...headings, ...rows] };
}
