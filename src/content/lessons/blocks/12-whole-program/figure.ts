import { callMap, type Trigger } from '#authoring/call-map.ts';
import { definePrediction } from '#authoring/figure.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import { fall } from '#games/blocks/rules/fall.ts';
import { emptyGrid } from '#games/engine/grid.ts';

export const triggers: Trigger[] = [
  {
    when: { en: 'the timer', zh: '定时器' },
    calls: [
      'onTimer',
      '  *fall',
      '  land',
      '    *lock',
      '    *clearRows',
      '    *score',
      '    *isGameOver',
      '      *bounds',
    ],
  },
  {
    when: { en: 'a key', zh: '按键时' },
    calls: ['onKey', '  turned', '    *rotate', '  tryMove', '    *canMove'],
  },
  {
    when: { en: 'a frame', zh: '每一帧' },
    calls: [
      'draw',
      '  drawWell',
      '    drawCell',
      '  drawPiece',
      '    *filledCells',
      '    drawCell',
    ],
  },
];

export const calls = callMap(triggers);

export const prediction = definePrediction({
  answer() {
    let at = { row: 0, col: 4 };
    for (let ms = 500; ms <= 3000; ms += 500) at = fall(emptyGrid(16, 11), PIECES.tee.grid, at);
    return at.row;
  },
  choices: [3, 6, 14],
});
