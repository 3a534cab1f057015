import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { range } from '#authoring/inputs.ts';
import type { Words } from '#common/words.ts';
import { ownerOf } from '#games/aeroplane/match/positions.ts';
import { drawPlane } from '#games/aeroplane/output/planes.ts';
import { drawStar, TEAMS } from '#games/aeroplane/output/teams.ts';
import { isHit } from '#games/aeroplane/rules/is-hit.ts';
import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';
import { rect, text, tile } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';

const FIRST = 13;
const across = (square: number): number => 23 + (square - FIRST) * 38;

/** One player's positions, written along the stretch of ring that is shown. */
function drawRuler(player: number, position: number, y: number): Shape[] {
  const first = FIRST - toAbsolute(player, 0);
  const numbers = range(first, first + 9).map((at) =>
    text(
      String(at),
      { x: across(toAbsolute(player, at)), y },
      {
        size: at === position ? 19 : 14,
        bold: at === position,
        mono: true,
      },
    ),
  );
  const band = { x: 4, y: y - 13, width: 380, height: 26 };
  return [rect(band, { fill: `${TEAMS[player].hue}-soft`, radius: 8 }), ...numbers];
}

function label(words: Words, y: number): Shape {
  return text(words, { x: 6, y }, { size: 14, fill: 'muted', align: 'left' });
}

export const rulers = defineFigure({
  start: { red: 17, yellow: 4 },
  view({ red, yellow }) {
    const [a, b] = [toAbsolute(0, red), toAbsolute(1, yellow)];
    const hit = isHit({ player: 0, position: red }, { player: 1, position: yellow });
    const burst = drawStar({ x: across(b), y: 142 }, 23, { fill: 'orange', stroke: 'red-deep' });
    const squares = range(FIRST, FIRST + 9).flatMap((square) =>
      tile(
        { x: across(square) - 17, y: 86, width: 34, height: 36 },
        TEAMS[ownerOf(square)].hue,
        String(square),
      ),
    );
    return {
      width: 388,
      height: 212,
      shapes: [
        label({ en: 'Red’s positions', zh: '红方的位置' }, 10),
        ...drawRuler(0, red, 35),
        ...(hit ? [burst] : []),
        ...squares,
        ...drawPlane(0, { x: across(a), y: 67 }, 0),
        ...drawPlane(1, { x: across(b), y: 141 }, hit ? 1 : 0),
        ...drawRuler(1, yellow, 177),
        label({ en: 'Yellow’s positions', zh: '黄方的位置' }, 202),
      ],
      caption: hit
        ? {
            en: `Positions ${red} and ${yellow} are both ring square ${a}. A hit!`,
            zh: `位置 ${red} 和位置 ${yellow} 都是 ${a} 号格。击中！`,
          }
        : {
            en: `Red is on ring square ${a} and Yellow on ${b}. No hit.`,
            zh: `红方在 ${a} 号格，黄方在 ${b} 号格，没有击中。`,
          },
      controls: [
        {
          kind: 'slider',
          label: TEAMS[0].name,
          value: red,
          min: 13,
          max: 22,
          set: (value) => ({ red: value, yellow }),
        },
        {
          kind: 'slider',
          label: TEAMS[1].name,
          value: yellow,
          min: 0,
          max: 9,
          set: (value) => ({ red, yellow: value }),
        },
      ],
    };
  },
});

export const prediction = definePrediction({
  answer: () =>
    range(0, 49).find((position) => isHit({ player: 0, position: 30 }, { player: 2, position })),
  choices: [30, 17, 4, 43],
});
