import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { place, text } from '#games/engine/draw.ts';
import { GOAL } from '#games/puzzle/board.ts';
import { shuffle } from '#games/puzzle/rules/shuffle.ts';
import { withCommas } from '#games/puzzle/status.ts';
import { countPlaces, heatMap } from './heat-map.ts';
import { sampleOf } from './place-bias.ts';
import { neverStay, swapWithAny } from './slips.ts';

export { race } from './figure-race.ts';
export { swaps } from './figure-swaps.ts';

const METHODS = [
  {
    shuffle,
    name: { en: 'Pick 0 to i', zh: '抽 0 到 i' },
    verdict: { en: 'the squares even out. It is fair.', zh: '格子很均匀，这是公平的。' },
  },
  {
    shuffle: swapWithAny,
    name: { en: 'Any place', zh: '抽任意位置' },
    verdict: { en: 'a pattern grows instead of fading.', zh: '图案没有消失，反而清楚了。' },
  },
  {
    shuffle: neverStay,
    name: { en: 'Never i', zh: '从不抽 i' },
    verdict: { en: 'no tile has once stayed where it began.', zh: '没有一个方块留在原位。' },
  },
];
const TOO_FEW = { en: 'luck and bias look alike.', zh: '还分不清是运气还是偏心。' };
const SAMPLES = [10, 100, 1000, 10_000];

const KEY = [
  { en: 'Bigger: more often', zh: '越大，次数越多' },
  { en: '+ too often', zh: '+ 明显太多' },
  { en: '− too seldom', zh: '− 明显太少' },
].map((note, row) => text(note, { x: 250, y: 112 + row * 28 }, { size: 14, align: 'left' }));

/** Three nearly identical shuffles, told apart by counting. */
export const bias = defineFigure({
  start: { method: 1, sample: 3 },
  view(state) {
    const { shuffle, verdict } = METHODS[state.method];
    const { deals } = sampleOf(shuffle, GOAL, SAMPLES[state.sample]);
    const map = heatMap(GOAL, countPlaces(GOAL, deals), deals.length);
    const total = withCommas(deals.length);
    const { en, zh } = deals.length < 1000 ? TOO_FEW : verdict;
    return {
      width: 380,
      height: 252,
      shapes: [...place(map, { x: 2, y: 0 }, 1.1), ...KEY],
      caption: { en: `After ${total} deals, ${en}`, zh: `洗了 ${total} 次，${zh}` },
      controls: [
        {
          kind: 'choice',
          label: { en: 'Pick from', zh: '抽的范围' },
          value: state.method,
          options: METHODS.map((method) => method.name),
          set: (method) => ({ ...state, method }),
        },
        {
          kind: 'choice',
          label: { en: 'Deals', zh: '洗牌次数' },
          value: state.sample,
          options: SAMPLES.map(withCommas),
          set: (sample) => ({ ...state, sample }),
        },
      ],
    };
  },
});

export const prediction = definePrediction({
  answer: () => shuffle([1, 2, 3], () => 0),
  choices: [
    [1, 2, 3],
    [3, 2, 1],
    [2, 3, 1],
    [3, 1, 2],
  ],
});
