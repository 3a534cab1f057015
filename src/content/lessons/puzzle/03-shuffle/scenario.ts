import type { Scenario } from '#authoring/exercise.ts';
import { place } from '#games/engine/draw.ts';
import { nextSeed, seededRandom } from '#games/engine/random.ts';
import type { Status } from '#games/engine/scene.ts';
import type { Grid } from '#games/engine/types.ts';
import { GOAL, sameBoard, type Board } from '#games/puzzle/board.ts';
import { makePuzzle, type PuzzleRules } from '#games/puzzle/game.ts';
import { isSolvable } from '#games/puzzle/rules/is-solvable.ts';
import { withCommas } from '#games/puzzle/status.ts';
import { drawNote } from '../draw-array.ts';
import { BESIDE, HOW_TO_PLAY, withPanel, type LessonState } from '../with-panel.ts';
import { hasSameTiles } from './fairness.ts';
import { countPlaces, heatMap, leaning } from './heat-map.ts';

/** The deals made behind the scenes, for the heat map. */
export interface Tally {
  seed: number;
  deals: number;
  counts: Grid;
  /** How many random numbers they took. */
  draws: number;
}

const MOST_DEALS = 6000;
const DEALS_PER_TICK = 40;
/** A wasteful shuffle makes fewer deals a tick, and stops sooner. */
const DRAWS_PER_TICK = 5000;
const MOST_DRAWS = 5_000_000;

const isFull = ({ deals, draws }: Tally): boolean => deals >= MOST_DEALS || draws >= MOST_DRAWS;

function dealMore(tally: Tally, rules: PuzzleRules): Tally {
  const random = seededRandom(tally.seed);
  const deals: Board[] = [];
  let draws = 0;
  const counted = (): number => {
    draws++;
    return random();
  };
  while (deals.length < DEALS_PER_TICK && draws < DRAWS_PER_TICK) {
    deals.push(rules.shuffle(GOAL, counted));
  }
  return {
    seed: nextSeed(random),
    deals: tally.deals + deals.length,
    counts: countPlaces(GOAL, deals, tally.counts),
    draws: tally.draws + draws,
  };
}

function remarkOn(board: Board, moves: number): Status['message'] {
  if (!hasSameTiles(board, GOAL)) {
    return { en: 'This deal has lost a tile.', zh: '这一局少了方块。' };
  }
  if (moves === 0 && sameBoard(board, GOAL)) {
    return { en: 'Nothing was shuffled: there is no puzzle!', zh: '根本没洗乱，没得玩了！' };
  }
  if (isSolvable(board)) return undefined;
  return {
    en: 'This deal cannot be solved. Even a fair shuffle does that half the time.',
    zh: '这一局无解。再公平的洗牌，也有一半的时候会这样。',
    lesson: 'puzzle/solvable',
  };
}

const puzzle = makePuzzle({
  help: HOW_TO_PLAY,
  buttons: ['deal'],
  deal: (random, rules) => rules.shuffle(GOAL, random),
});

export const scenario: Scenario<LessonState<Tally>, PuzzleRules> = {
  game: withPanel<Tally>(puzzle, {
    frame: BESIDE,
    start: ({ seed }, rules) =>
      dealMore({ seed: ~seed, deals: 0, counts: countPlaces(GOAL, []), draws: 0 }, rules),
    update: ({ data }, event, rules) =>
      event.type === 'tick' && !isFull(data) ? dealMore(data, rules) : data,
    draw({ data }) {
      const total = withCommas(data.deals);
      return [
        drawNote({ en: 'one deal', zh: '洗一次' }, { x: 100, y: 256 }),
        ...place(heatMap(GOAL, data.counts, data.deals), { x: 204, y: 10 }),
        drawNote({ en: `${total} deals`, zh: `洗 ${total} 次` }, { x: 322, y: 256 }),
      ];
    },
    status(status, { puzzle, data }) {
      const marked = data.counts.flat().filter((count) => leaning(count, data.deals / 9)).length;
      const drawsEach = withCommas(Math.round(data.draws / data.deals));
      return {
        ...status,
        resting: status.resting && isFull(data),
        description: {
          en: `${status.description.en} The heat map marks ${marked} of its 81 squares as uneven.`,
          zh: `${status.description.zh}热力图的 81 格里，有 ${marked} 格明显不均匀。`,
        },
        counters: [
          ...(status.counters ?? []),
          { label: { en: 'Random numbers a deal', zh: '每次用掉的随机数' }, value: drawsEach },
        ],
        message: status.message ?? remarkOn(puzzle.board, puzzle.moves),
      };
    },
  }),
  isOver: () => true,
};
