import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { rect, text } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { bandBy, BANDS, CUTS } from './bands.ts';
import { bmiBand } from './solution.ts';

const [LOWEST, HIGHEST] = [15, 33];

const xOf = (bmi: number): number => 10 + (bmi - LOWEST) * 20;

function drawRuler(title: Words, cuts: number[], bmi: number, y: number): Shape[] {
  const edges = [LOWEST, ...cuts, HIGHEST];
  const bands = Object.values(BANDS).map(({ hue }, index) => {
    const width = xOf(edges[index + 1]) - xOf(edges[index]) - 2;
    return rect({ x: xOf(edges[index]) + 1, y, width, height: 26 }, { fill: hue, radius: 5 });
  });
  const { name } = BANDS[bandBy(cuts, bmi)];
  const heading = { en: `${title.en}: ${name.en}`, zh: `${title.zh}：${name.zh}` };
  const marker = { x: xOf(bmi) - 3, y: y - 4, width: 6, height: 34 };
  return [
    text(heading, { x: 10, y: y - 16 }, { size: 15, bold: true, align: 'left' }),
    ...bands,
    ...cuts.map((cut) => text(String(cut), { x: xOf(cut), y: y + 40 }, { size: 14 })),
    rect(marker, { fill: 'ink', stroke: 'card', radius: 3, id: title.en }),
  ];
}

export const rulers = defineFigure({
  start: 24.5,
  view(bmi) {
    const isAgreed = bandBy(CUTS.china, bmi) === bandBy(CUTS.who, bmi);
    const range = { min: LOWEST, max: HIGHEST, step: 0.5 };
    return {
      width: 380,
      height: 166,
      shapes: [
        ...drawRuler({ en: 'China', zh: '中国标准' }, CUTS.china, bmi, 28),
        ...drawRuler({ en: 'WHO', zh: '世卫组织' }, CUTS.who, bmi, 114),
      ],
      controls: [{ kind: 'slider', label: 'BMI', value: bmi, ...range, set: (to) => to }],
      caption: isAgreed
        ? { en: `At ${bmi} the two tables agree.`, zh: `BMI 是 ${bmi} 时，两套标准结论相同。` }
        : {
            en: `At ${bmi} the two tables give the same adult different bands.`,
            zh: `BMI 是 ${bmi} 时，同一个成年人在两套标准里属于不同的档。`,
          },
    };
  },
});

export const prediction = definePrediction({
  answer: () => bmiBand(96, 2),
  choices: ['underweight', 'normal', 'overweight', 'obese'],
});
