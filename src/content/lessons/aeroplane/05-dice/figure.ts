import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { range } from '#authoring/inputs.ts';
import { shifted } from '#games/aeroplane/coordinates/screen.ts';
import { ROLL_TICKS } from '#games/aeroplane/events/timing.ts';
import { PLAYERS } from '#games/aeroplane/match/positions.ts';
import { drawDie, tumblingFace } from '#games/aeroplane/output/panel.ts';
import { drawPlane } from '#games/aeroplane/output/planes.ts';
import { TEAMS } from '#games/aeroplane/output/teams.ts';
import { nextPlayer } from '#games/aeroplane/rules/next-player.ts';
import { highlight } from '#games/engine/draw-grid.ts';
import { arrow, bow, inset, rect, text } from '#games/engine/draw.ts';
import type { Box, Shape } from '#games/engine/scene.ts';

const ROLL = 5;

export const tumble = defineFigure({
  start: 12,
  view(age: number) {
    const face = tumblingFace(ROLL, age);
    const frames = range(0, age).filter((tick) => tick % 4 === 0 || tick === age);
    const dice = frames.flatMap((tick) => {
      const left = 1 - tick / ROLL_TICKS;
      const at = { x: 32 + tick * 12, y: 96 - Math.abs(Math.sin(left * 2 * Math.PI)) * 80 * left };
      const die = drawDie(tumblingFace(ROLL, tick), at, 40, -450 * left * left);
      return die.map((shape) => ({ ...shape, opacity: tick === age ? 1 : 0.2 }));
    });
    return {
      width: 380,
      height: 130,
      shapes: [
        text(`roll = ${ROLL}`, { x: 320, y: 18 }, { size: 17, mono: true, bold: true }),
        ...dice,
      ],
      caption: {
        en: `Tick ${age}: the die shows ${face}. The roll has been ${ROLL} all along.`,
        zh: `第 ${age} 帧：骰子朝上的是 ${face}。而点数从一开始就定好了，是 ${ROLL}。`,
      },
      controls: [
        {
          kind: 'slider',
          label: { en: 'Tick', zh: '帧' },
          value: age,
          min: 0,
          max: ROLL_TICKS,
          set: (value) => value,
        },
      ],
    };
  },
});

function seatBox(player: number): Box {
  return { x: [8, 246, 246, 8][player], y: [8, 8, 116, 116][player], width: 126, height: 56 };
}

function drawSeat(player: number): Shape[] {
  const { hue, name } = TEAMS[player];
  const box = seatBox(player);
  return [
    rect(box, { fill: `${hue}-soft`, stroke: hue, lineWidth: 1.5, radius: 12 }),
    ...drawPlane(player, shifted(box, 23, 28), 0),
    text(name, shifted(box, 45, 19), { size: 15, bold: true, align: 'left' }),
    text(`player ${player}`, shifted(box, 45, 38), { size: 14, mono: true, align: 'left' }),
  ];
}

const dieBox = (roll: number): Box => ({ x: roll * 60 - 44, y: 192, width: 48, height: 50 });

// From each seat to the next, clockwise.
const LINKS = [
  bow({ x: 146, y: 36 }, { x: 234, y: 36 }, 8),
  bow({ x: 309, y: 74 }, { x: 309, y: 106 }, 3),
  bow({ x: 234, y: 144 }, { x: 146, y: 144 }, 8),
  bow({ x: 71, y: 106 }, { x: 71, y: 74 }, 3),
];

export const turns = defineFigure({
  start: { player: 0, roll: 4 },
  view({ player, roll }) {
    const next = nextPlayer(player, roll);
    const [who, whom] = [TEAMS[player].name, TEAMS[next].name];
    const working = `\`(${player} + 1) % 4\``;
    return {
      width: 380,
      height: 246,
      shapes: [
        ...PLAYERS.flatMap((seat) => [
          ...drawSeat(seat),
          ...arrow(LINKS[seat], seat === player && next !== player ? 'ink' : 'line', 3),
        ]),
        highlight(inset(seatBox(next), -4), 'turn'),
        ...drawDie(roll, { x: 190, y: 89 }, 48),
        ...range(1, 6).flatMap((face) => drawDie(face, { x: dieBox(face).x + 24, y: 216 }, 36)),
      ],
      caption:
        next === player
          ? { en: `${who.en} rolled 6, and rolls again.`, zh: `${who.zh}掷出 6，再掷一次。` }
          : {
              en: `${who.en} rolled ${roll}. ${working} is ${next}, so ${whom.en} is next.`,
              zh: `${who.zh}掷出 ${roll}。${working} 等于 ${next}，轮到${whom.zh}。`,
            },
      spots: range(1, 6).map((face) => ({
        ...dieBox(face),
        label: { en: `Roll ${face}`, zh: `掷出 ${face}` },
        next: () => ({ player: next, roll: face }),
      })),
    };
  },
});

export const prediction = definePrediction({
  answer: () => [2, 6, 6, 1].reduce((player, roll) => nextPlayer(player, roll), 2),
  choices: PLAYERS,
  show: (player) => TEAMS[player].name,
});
