import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { range } from '#authoring/inputs.ts';
import type { Words } from '#common/words.ts';
import { TEAMS } from '#games/aeroplane/output/teams.ts';
import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';
import type { Plane } from '#games/aeroplane/types.ts';
import { arrow, line, rect, text } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { boardPicture, pointOf } from '../pictures.ts';

const NAMES: Words[] = [
  { en: 'position', zh: '位置' },
  { en: 'ring square', zh: '格号' },
  { en: 'screen point', zh: '屏幕坐标' },
];

/** The three ways to say where a plane is, each leading to the next. */
function drawChain({ player, position }: Plane): Shape[] {
  const { x, y } = pointOf(player, position);
  const values = [position, toAbsolute(player, position), `${x}, ${y}`];
  return values.flatMap((value, index) => {
    const left = 5 + index * 134;
    const link = [left - 23, left - 5].map((along) => ({ x: along, y: 416 }));
    return [
      rect(
        { x: left, y: 390, width: 106, height: 52 },
        { fill: `${TEAMS[player].hue}-soft`, radius: 12 },
      ),
      text(NAMES[index], { x: left + 53, y: 404 }, { size: 14 }),
      text(String(value), { x: left + 53, y: 426 }, { size: 19, bold: true }),
      ...(index > 0 ? arrow(link, 'ink', 2) : []),
    ];
  });
}

function captionFor({ player, position }: Plane): Words {
  const square = toAbsolute(player, position);
  if (square === -1) {
    return {
      en: `Position ${position} is off the ring, so the ring square is −1.`,
      zh: `位置 ${position} 不在环道上，所以格号是 −1。`,
    };
  }
  const sum = 13 * player + position;
  const working = `\`13 * ${player} + ${position}\``;
  return sum === square
    ? { en: `${working} is ${sum}.`, zh: `${working} 等于 ${sum}。` }
    : {
        en: `${working} is ${sum}, which is past 51. \`${sum} % 52\` is ${square}.`,
        zh: `${working} 等于 ${sum}，超过了 51。\`${sum} % 52\` 等于 ${square}。`,
      };
}

export const chain = defineFigure<Plane>({
  start: { player: 3, position: 15 },
  view(plane) {
    const { player, position } = plane;
    const flown = range(-2, position).map((at) => pointOf(player, at));
    const trail = line(flown, { stroke: `${TEAMS[player].hue}-deep`, lineWidth: 16, opacity: 0.3 });
    const board = boardPicture([plane], 'ring', [trail]);
    return {
      width: board.width,
      height: 446,
      shapes: [...board.shapes, ...drawChain(plane)],
      caption: captionFor(plane),
      controls: [
        {
          kind: 'choice',
          label: { en: 'Player', zh: '玩家' },
          value: player,
          options: TEAMS.map(({ name }) => name),
          set: (index) => ({ player: index, position }),
        },
        {
          kind: 'slider',
          label: { en: 'Position', zh: '位置' },
          value: position,
          min: -2,
          max: 55,
          set: (value) => ({ player, position: value }),
        },
      ],
    };
  },
});

export const prediction = definePrediction({
  answer: () => toAbsolute(2, 30),
  choices: [30, 56, 4, 5],
});
