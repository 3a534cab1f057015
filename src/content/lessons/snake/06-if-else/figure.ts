import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { circle, rect } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { drawBranches } from '../shared/branches.ts';
import { oddOrEven } from './solution.ts';

function drawPairs(n: number): Shape[] {
  const left = 180 - Math.ceil(n / 2) * 20;
  return Array.from({ length: n }, (_, index) => {
    const centre = { x: left + 20 + Math.floor(index / 2) * 40, y: 22 + (index % 2) * 30 };
    const isAlone = index === n - 1 && n % 2 === 1;
    const dot = circle(centre, 11, {
      fill: isAlone ? 'yellow' : 'blue',
      stroke: 'black',
      id: `dot${index}`,
    });
    if (index % 2 === 1) return [dot];
    const box = { x: centre.x - 17, y: 5, width: 34, height: 64 };
    const ring = { stroke: 'muted', lineWidth: 1.5, radius: 17, id: `pair${index}` } as const;
    return [rect(box, { ...ring, dash: isAlone ? 4 : undefined }), dot];
  }).flat();
}

export const pairs = defineFigure({
  start: 7,
  view(n) {
    const isEven = oddOrEven(n) === 'even';
    const branches = [
      { test: 'if (n % 2 === 0)', then: "'even'", holds: isEven },
      { test: 'else', then: "'odd'", holds: isEven ? undefined : true },
    ];
    return {
      width: 360,
      height: 154,
      shapes: [...drawPairs(n), ...drawBranches(branches, { x: 35, y: 84 }, 290)],
      controls: [{ kind: 'slider', label: 'n', value: n, min: 0, max: 16, set: (to) => to }],
      caption: isEven
        ? {
            en: `\`${n} % 2\` is 0: nothing is left over. The test is true, so \`else\` is skipped.`,
            zh: `\`${n} % 2\` 是 0，没有落单的。条件成立，\`else\` 被跳过。`,
          }
        : {
            en: `\`${n} % 2\` is 1: one is left over. The test is false, so \`else\` runs.`,
            zh: `\`${n} % 2\` 是 1，有一个落单。条件不成立，执行 \`else\`。`,
          },
    };
  },
});

export const prediction = definePrediction({
  answer: () => oddOrEven(0),
  choices: ['odd', 'even'],
});
