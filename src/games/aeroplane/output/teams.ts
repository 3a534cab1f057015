import type { Hue } from '#common/palette.ts';
import type { Words } from '#common/words.ts';
import { circle, polygon } from '../../engine/draw.ts';
import type { Paint, Shape } from '../../engine/scene.ts';
import type { Point } from '../../engine/types.ts';
import { posed } from '../coordinates/screen.ts';

export interface Team {
  hue: Hue;
  name: Words;
  /** Its emblem, as a character. */
  sign: string;
  /** Its plane from above, nose to the right, about 28 across. */
  outline: Point[];
}

/** A whole outline from one side of it, written as 'x,y x,y' from nose to tail. */
function mirrored(side: string): Point[] {
  const points = side.split(' ').map((pair) => pair.split(',').map(Number));
  const back = points.map(([x, y]) => ({ x, y: -y })).reverse();
  return [...points.map(([x, y]) => ({ x, y })), ...back];
}

// Each team has its own emblem and its own kind of plane, so colour is never the only clue.
export const TEAMS: Team[] = [
  {
    hue: 'red',
    name: { en: 'Red', zh: '红方' },
    sign: '●',
    // An airliner.
    outline: mirrored(
      '14,0.8 12,2.6 5,3.4 -3,13.5 -6.5,13.5 -3.5,3.4 -8,2.6 -11,6.5 -13.5,6.5 -12,0',
    ),
  },
  {
    hue: 'yellow',
    name: { en: 'Yellow', zh: '黄方' },
    sign: '▲',
    // A delta wing.
    outline: mirrored('15,0 9,2.6 4,3.6 -7,12.5 -10.5,12.5 -8.5,3.4 -12.5,2.6 -11.5,0'),
  },
  {
    hue: 'cyan',
    name: { en: 'Cyan', zh: '青方' },
    sign: '■',
    // Straight wings and a propeller.
    outline: mirrored(
      '12.5,0 12,5.5 10.5,5.5 10.5,1.5 8.5,3 5,3.4 4.5,12.5 3,14 -1,14 -2.5,12.5 -3,3.4 -9,1.8 -9.5,6 -13,6 -13,0',
    ),
  },
  {
    hue: 'green',
    name: { en: 'Green', zh: '绿方' },
    sign: '◆',
    // Twin tails.
    outline: mirrored(
      '13.5,0.6 11,2.8 5.5,3.4 1.5,13.5 -2.5,13.5 -3,7 -13,7 -13,3.6 -4,3.4 -5.5,0',
    ),
  },
];

function star(corners: number, radii: number[], turn: number): Point[] {
  return Array.from({ length: corners }, (_, index) => {
    const angle = 2 * Math.PI * (index / corners + turn);
    const radius = radii[index % radii.length];
    return { x: Math.sin(angle) * radius, y: -Math.cos(angle) * radius };
  });
}

const EMBLEMS = [null, star(3, [1.3], 0), star(4, [1.25], 1 / 8), star(4, [1.35, 0.95], 0)];
const STAR = star(10, [1, 0.48], 0);

export function drawEmblem(player: number, at: Point, size: number, paint: Paint): Shape {
  const outline = EMBLEMS[player];
  return outline ? polygon(posed(outline, at, size), paint) : circle(at, size, paint);
}

export function drawStar(at: Point, size: number, paint: Paint): Shape {
  return polygon(posed(STAR, at, size), paint);
}
