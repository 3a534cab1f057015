import type { Words } from '#common/words.ts';
import { rect, text } from '../../engine/draw.ts';
import type { Shape } from '../../engine/scene.ts';
import { BOARD_SIDE } from '../coordinates/screen.ts';
import { planesHome, type Match } from '../match/match.ts';
import { PLAYERS } from '../match/positions.ts';
import { drawPlane } from './planes.ts';
import { TEAMS } from './teams.ts';
import { COUNTERS, PLAY_AGAIN, wins } from './words.ts';

const HEADINGS: Words[] = [
  { en: 'Home', zh: '到达' },
  COUNTERS.kills,
  COUNTERS.losses,
  COUNTERS.pips,
];
const ROW = 32;

/** The winner, and everyone's figures. */
export function drawResults(match: Match): Shape[] {
  const seated = PLAYERS.filter((player) => match.settings.seats[player] !== 'empty');
  const height = 122 + ROW * seated.length;
  const card = { x: 26, y: (BOARD_SIDE - height) / 2, width: BOARD_SIDE - 52, height };
  const column = (index: number): number => card.x + 146 + index * 52;
  const middle = BOARD_SIDE / 2;
  const rows = seated.flatMap((player, index) => {
    const record = match.players[player];
    const y = card.y + 94 + index * ROW;
    const style = { size: 16, bold: player === match.turn };
    return [
      ...drawPlane(player, { x: card.x + 30, y }, 0),
      text(TEAMS[player].name, { x: card.x + 54, y }, { ...style, align: 'left' }),
      ...[planesHome(record), record.kills, record.losses, record.pips].map((value, at) =>
        text(String(value), { x: column(at), y }, style),
      ),
    ];
  });
  return [
    rect({ x: 0, y: 0, width: BOARD_SIDE, height: BOARD_SIDE }, { fill: 'paper', opacity: 0.5 }),
    rect({ ...card, y: card.y + 5 }, { fill: `${TEAMS[match.turn].hue}-deep`, radius: 18 }),
    rect(card, { fill: 'card', stroke: 'ink', lineWidth: 2, radius: 18 }),
    text(wins(match.turn), { x: middle, y: card.y + 32 }, { size: 26, bold: true }),
    ...HEADINGS.map((heading, at) =>
      text(heading, { x: column(at), y: card.y + 66 }, { size: 14, fill: 'muted' }),
    ),
    ...rows,
    text(PLAY_AGAIN, { x: middle, y: card.y + height - 24 }, { size: 15, fill: 'muted' }),
  ];
}
