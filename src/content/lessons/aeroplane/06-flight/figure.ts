import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { range } from '#authoring/inputs.ts';
import { partWay } from '#games/aeroplane/coordinates/screen.ts';
import { FLIGHT, ownerOf } from '#games/aeroplane/match/positions.ts';
import { drawPlane } from '#games/aeroplane/output/planes.ts';
import { drawEmblem, TEAMS } from '#games/aeroplane/output/teams.ts';
import { afterLanding } from '#games/aeroplane/rules/after-landing.ts';
import { arrow, bow, circle, text, tile } from '#games/engine/draw.ts';
import type { Box, Shape } from '#games/engine/scene.ts';
import { boardPicture, pointOf } from '../pictures.ts';

const squareBox = (position: number): Box => ({
  x: 26 + position * 36,
  y: 62,
  width: 33,
  height: 36,
});
const middleOf = (position: number): number => squareBox(position).x + 16.5;

export const jump = defineFigure({
  start: 1,
  view(position: number) {
    const [, target] = afterLanding(position, 0);
    const squares = range(0, 9).flatMap((at) => [
      ...tile(squareBox(at), TEAMS[ownerOf(at)].hue, String(at)),
      drawEmblem(ownerOf(at), { x: middleOf(at), y: 109 }, 4, { fill: 'muted' }),
      text(
        String(at % 4),
        { x: middleOf(at), y: 130 },
        { size: 16, mono: true, bold: at % 4 === 1 },
      ),
    ]);
    const leap = (to: number): Shape[] =>
      arrow(bow({ x: middleOf(position) + 16, y: 34 }, { x: middleOf(to), y: 56 }, 28), 'ink');
    const working = `\`${position} % 4\``;
    return {
      width: 388,
      height: 144,
      shapes: [
        ...squares,
        text('%4', { x: 12, y: 130 }, { size: 14, mono: true, fill: 'muted' }),
        ...(target ? leap(target) : []),
        ...drawPlane(0, { x: middleOf(position), y: 44 }, 0),
      ],
      caption: target
        ? {
            en: `${working} is 1: its own colour. It jumps to ${target}.`,
            zh: `${working} 等于 1，是自己的颜色，跳到 ${target}。`,
          }
        : {
            en: `${working} is ${position % 4}, so it stays where it is.`,
            zh: `${working} 等于 ${position % 4}，留在原地。`,
          },
      spots: range(0, 8).map((at) => ({
        ...squareBox(at),
        label: { en: `Land on ${at}`, zh: `落在 ${at}` },
        next: () => at,
      })),
    };
  },
});

function drawStops(stops: number[]): Shape[] {
  const points = stops.map((stop) => pointOf(0, stop));
  const legs = points.slice(1).flatMap((to, index) => {
    const from = points[index];
    const bend = stops[index] === FLIGHT.from ? 0 : 26;
    return arrow(bow(partWay(from, to, 0.12), partWay(from, to, 0.86), bend), 'ink', 3);
  });
  return [...legs, ...points.map((at) => circle(at, 12, { stroke: 'ink', lineWidth: 2.5 }))];
}

export const flight = defineFigure({
  start: { position: 17, blockers: 0 },
  view(state) {
    const { position, blockers } = state;
    const stops = afterLanding(position, blockers);
    const stack = range(1, blockers).map(() => ({ player: 2, position: FLIGHT.over }));
    const [call, result] = [
      `\`afterLanding(${position}, ${blockers})\``,
      `\`[${stops.join(', ')}]\``,
    ];
    return {
      ...boardPicture([{ player: 0, position }, ...stack], 0, drawStops(stops)),
      caption: { en: `${call} gives ${result}.`, zh: `${call} 得到 ${result}。` },
      controls: [
        {
          kind: 'slider',
          label: { en: 'Land on', zh: '落在' },
          value: position,
          min: 0,
          max: 54,
          set: (value) => ({ blockers, position: value }),
        },
        {
          kind: 'choice',
          label: { en: 'Planes under the line', zh: '虚线下的飞机' },
          value: blockers,
          options: [
            { en: 'clear', zh: '畅通' },
            { en: 'one plane', zh: '有一架' },
            { en: 'a stack', zh: '有叠子' },
          ],
          set: (index) => ({ position, blockers: index }),
        },
      ],
    };
  },
});

export const prediction = definePrediction({
  answer: () => afterLanding(9, 0),
  choices: [[9], [9, 13], [9, 13, 17], [9, 13, 17, 29]],
});
