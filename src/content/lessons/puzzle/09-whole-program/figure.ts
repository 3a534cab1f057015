import { callMap, type Trigger } from '#authoring/call-map.ts';
import { definePrediction } from '#authoring/figure.ts';
import { slide } from '#games/puzzle/rules/slide.ts';

export const triggers: Trigger[] = [
  {
    when: { en: 'a key', zh: '按键时' },
    calls: [
      'onKey',
      '  *directionForKey',
      '  move',
      '    *slide',
      '    countMove',
      '    *isSolved',
    ],
  },
  {
    when: { en: 'a frame', zh: '每一帧' },
    calls: [
      'draw',
      '  drawBoard',
      '    *cellOf',
      '    drawTile',
      '      *between',
      '  drawLabels',
      '    *distanceToGoal',
    ],
  },
  {
    when: { en: 'the start', zh: '开局时' },
    calls: ['initialize', '  *shuffle', '  *isSolvable', '  *isSolved'],
  },
];

export const calls = callMap(triggers);

export const prediction = definePrediction({
  answer() {
    const boards = [[1, 2, 3, 4, 0, 5, 6, 7, 8]];
    for (const way of ['left', 'left', 'up'] as const) boards.unshift(slide(boards[0], way));
    return new Set(boards.map((board) => board.indexOf(0))).size - 1;
  },
  choices: [1, 2, 3],
});
