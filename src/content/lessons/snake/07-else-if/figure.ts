import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { polygon, rect, text } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { drawBranches } from '../shared/branches.ts';
import { GRADES } from './grades.ts';
import { lowestFirst } from './listings.ts';
import { grade } from './solution.ts';

const CUTS = [90, 80, 70, 60, 0];

const xOf = (score: number): number => 20 + score * 3.2;

/** The scores from 0 to 100. Those that a failed test has ruled out are faded. */
function drawRuler(score: number): Shape[] {
  const bands = CUTS.flatMap((cut, index) => {
    const width = xOf(CUTS[index - 1] ?? 100) - xOf(cut) - 2;
    const paint =
      cut > score ? ({ stroke: 'muted', dash: 3 } as const) : { fill: GRADES[grade(cut)].hue };
    return [
      rect({ x: xOf(cut), y: 18, width, height: 20 }, { ...paint, radius: 4 }),
      text(String(cut), { x: xOf(cut), y: 50 }, { size: 14, fill: 'muted' }),
    ];
  });
  const x = xOf(score);
  const pointer = [
    { x: x - 7, y: 3 },
    { x: x + 7, y: 3 },
    { x, y: 17 },
  ];
  return [...bands, polygon(pointer, { fill: 'ink' })];
}

export const chain = defineFigure({
  start: 76,
  view(score) {
    const taken = CUTS.findIndex((cut) => score >= cut);
    const branches = CUTS.map((cut, index) => ({
      test: cut === 0 ? 'else' : `${index > 0 ? 'else ' : ''}if (score >= ${cut})`,
      then: `'${grade(cut)}'`,
      holds: index <= taken ? index === taken : undefined,
    }));
    const [low, above] = [CUTS[taken], CUTS[taken - 1]];
    const { name } = GRADES[grade(score)];
    return {
      width: 360,
      height: 246,
      shapes: [...drawRuler(score), ...drawBranches(branches, { x: 8, y: 68 }, 344)],
      controls: [
        { kind: 'slider', label: 'score', value: score, min: 0, max: 100, set: (to) => to },
      ],
      caption:
        taken === 0
          ? {
              en: `For ${score} the first test is true, so none of the others is even tried.`,
              zh: `${score} 分在第一个条件就成立，后面的连问都不用问。`,
            }
          : {
              en: `${score} is under ${above}, so this branch takes ${low} to ${above - 1}: ${name.en}.`,
              zh: `打叉的条件说明 ${score} 不到 ${above}，所以走到这一条的只有 ${low} 到 ${above - 1} 分：${name.zh}。`,
            },
    };
  },
});

export const prediction = definePrediction({
  answer: () => lowestFirst(95),
  choices: ['excellent', 'pass', 'fail'],
});
