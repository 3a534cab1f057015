import { callMap, type Trigger } from '#authoring/call-map.ts';
import { definePrediction } from '#authoring/figure.ts';
import { steer } from '#games/snake/rules/steer.ts';

export const triggers: Trigger[] = [
  {
    when: { en: 'a step', zh: '每一步' },
    calls: [
      'step',
      '  *frame',
      '    updateWithInput',
      '      *steer',
      '    updateWithoutInput',
      '      moveSnake',
    ],
  },
  {
    when: { en: 'moving', zh: '移动时' },
    calls: ['moveSnake', '  *nextHead', '  *wrap', '  *outcome', '  *crawl', '  freeCell'],
  },
  {
    when: { en: 'a picture', zh: '画图时' },
    calls: ['draw', '  show', '    colourOf', '      *hueOf', '    drawCell', '  drawApple'],
  },
  { when: { en: 'the start', zh: '开局时' }, calls: ['newGame', '  *startup', '  freeCell'] },
];

export const calls = callMap(triggers);

export const prediction = definePrediction({
  answer: () => steer('a', 'right'),
  choices: ['up', 'left', 'right'],
});
