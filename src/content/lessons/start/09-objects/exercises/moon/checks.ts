import { near, seen, type Check } from '#authoring/program.ts';

const MOONS = [
  { x: 360, y: 90, size: 40 },
  { x: 120, y: 200, size: 75 },
];

export const checks: Check[] = MOONS.map((moon) => ({
  about: { en: `A moon at ${moon.x}, ${moon.y}`, zh: `月亮在 ${moon.x}, ${moon.y}` },
  play(start) {
    const circles = start({ set: { moon } }).shapes('circle');
    const placed = circles.filter(({ centre }) => near(centre.x, moon.x) && near(centre.y, moon.y));
    if (placed.length === 0)
      return seen(
        'wrong-place',
        `\`moon.x\` is ${moon.x} and \`moon.y\` is ${moon.y}, and no circle has its centre there.`,
        `\`moon.x\` 是 ${moon.x}，\`moon.y\` 是 ${moon.y}，可是那里没有圆心。`,
      );
    if (placed.some(({ width }) => near(width / 2, moon.size))) return undefined;
    return seen(
      'wrong-size',
      `The moon’s radius is ${placed[0].width / 2}, and \`moon.size\` is ${moon.size}.`,
      `月亮的半径是 ${placed[0].width / 2}，而 \`moon.size\` 是 ${moon.size}。`,
    );
  },
}));
