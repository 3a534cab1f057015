import { callMap, type Trigger } from '#authoring/call-map.ts';
import { definePrediction } from '#authoring/figure.ts';
import { nextPlayer } from '#games/aeroplane/rules/next-player.ts';

export const triggers: Trigger[] = [
  {
    when: { en: 'a move', zh: '走棋时' },
    calls: [
      'choose',
      '  planFor',
      '    walk',
      '      *advance',
      '    *afterLanding',
      '    enemiesOn',
      '      *isHit',
      '  *nextPlayer',
    ],
  },
  {
    when: { en: 'the timer', zh: '定时器' },
    calls: [
      'onTimer',
      '  rollDie',
      '    movable',
      '      *zoneOf',
      '  chooseBest',
      '    *chooseMove',
      '    choose',
    ],
  },
  {
    when: { en: 'a frame', zh: '每一帧' },
    calls: [
      'draw',
      '  drawBoard',
      '  drawPlanes',
      '    pointOf',
      '      *zoneOf',
      '      *toAbsolute',
      '    drawPlane',
    ],
  },
  {
    when: { en: 'the start', zh: '开局时' },
    calls: ['initGameData', '  *resetPlayers', '  *parseRing'],
  },
];

export const calls = callMap(triggers);

export const prediction = definePrediction({
  answer: () => [4, 2, 5].reduce((turn, roll) => nextPlayer(turn, roll), 2),
  choices: [1, 2, 5],
});
