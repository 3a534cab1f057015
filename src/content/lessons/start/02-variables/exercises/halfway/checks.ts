import { near, seen, type Check } from '#authoring/program.ts';

const ENDS = [
  [100, 300],
  [260, 420],
];

export const checks: Check[] = ENDS.map(([left, right]) => ({
  about: { en: `Halfway from ${left} to ${right}`, zh: `${left} 和 ${right} 的正中间` },
  play(start) {
    const x = start({ set: { left, right } }).shapes('circle').at(-1)?.centre.x;
    const wanted = (left + right) / 2;
    if (x === undefined)
      return seen('no-circle', 'There is no circle on the stage.', '舞台上没有圆。');
    if (near(x, wanted)) return undefined;
    if (near(x, left + right / 2))
      return seen(
        'divides-first',
        `The circle is at ${x}, which is ${left} plus half of ${right}. Halfway is ${wanted}: add first, then divide.`,
        `圆在 ${x}，这是 ${left} 加上 ${right} 的一半。正中间是 ${wanted}：要先加，再除。`,
      );
    return seen(
      'not-halfway',
      `The circle is at ${x}. Halfway from ${left} to ${right} is ${wanted}.`,
      `圆在 ${x}，而 ${left} 和 ${right} 的正中间是 ${wanted}。`,
    );
  },
}));
