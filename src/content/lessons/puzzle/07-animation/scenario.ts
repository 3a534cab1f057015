import type { Scenario } from '#authoring/exercise.ts';
import type { PuzzleRules } from '#games/puzzle/game.ts';
import { boardFrom } from '../boards.ts';
import { drawCode } from '../draw-array.ts';
import { ABOVE, dealing, withPanel, type LessonState } from '../with-panel.ts';
import { drawRail, drawRider } from './rail.ts';

const SLIDE_TICKS = { min: 5, max: 90, start: 45 };
const MOMENTS = ['0', '¼', '½', '¾', '1'];

const puzzle = dealing(['123/506/478', '413/205/786', '136/402/758'].map(boardFrom));

const inSlowMotion: typeof puzzle = {
  ...puzzle,
  start: (random, rules) => ({ ...puzzle.start(random, rules), slideTicks: SLIDE_TICKS.start }),
  update(state, event, rules) {
    if (event.type !== 'input') return puzzle.update(state, event, rules);
    const ticks = Math.round(Number(event.value));
    const isAllowed = ticks >= SLIDE_TICKS.min && ticks <= SLIDE_TICKS.max;
    return isAllowed ? { ...state, slideTicks: ticks } : state;
  },
};

export const scenario: Scenario<LessonState<null>, PuzzleRules> = {
  game: withPanel(inSlowMotion, {
    frame: ABOVE,
    start: () => null,
    draw: (_state, rules) => [
      drawCode('between(100, 300, progress)', { x: 190, y: 272 }, 15),
      ...drawRail(326, [100, 300]),
      ...MOMENTS.flatMap((name, index) => drawRider(rules.between(100, 300, index / 4), 326, name)),
    ],
    status: (status, { puzzle }) => ({
      ...status,
      controls: [
        {
          kind: 'slider',
          label: { en: 'Frames a slide', zh: '每步的帧数' },
          name: 'slideTicks',
          value: puzzle.slideTicks,
          min: SLIDE_TICKS.min,
          max: SLIDE_TICKS.max,
          step: 5,
        },
        ...(status.controls ?? []),
      ],
    }),
  }),
};
