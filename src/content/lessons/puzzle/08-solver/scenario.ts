import type { Scenario } from '#authoring/exercise.ts';
import type { Words } from '#common/words.ts';
import { rect, text } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { drawBoard } from '#games/puzzle/draw-board.ts';
import type { PuzzleRules } from '#games/puzzle/game.ts';
import { MOST_BOARDS, type Search } from '#games/puzzle/search.ts';
import { withCommas } from '#games/puzzle/status.ts';
import { boardFrom } from '../boards.ts';
import { drawNote } from '../draw-array.ts';
import { BESIDE, dealing, withPanel, type LessonState } from '../with-panel.ts';

/** Each with the fewest moves that solve it. */
export const DEALS = [
  { board: boardFrom('418/705/362'), moves: 20 },
  { board: boardFrom('867/254/301'), moves: 31 },
  { board: boardFrom('185/402/763'), moves: 10 },
];

const MIDDLE = 334;

const puzzle = dealing(
  DEALS.map((deal) => deal.board),
  {
    help: {
      en: 'Press S and the computer solves it. N brings the next board.',
      zh: '按 S 让电脑来解，按 N 换下一个局面。',
    },
    buttons: ['solve', 'hint', 'deal'],
  },
);

function drawNumber(name: Words, value: string, y: number): Shape[] {
  return [
    drawNote(name, { x: MIDDLE, y }),
    text(value, { x: MIDDLE, y: y + 25 }, { size: 26, bold: true }),
  ];
}

/** The board that the search has reached, and how much of its patience is gone. */
function drawSearch(search: Search | undefined): Shape[] {
  const looked = search?.looked ?? 0;
  const meter = { x: 258, y: 132, width: 152, height: 10 };
  const used = { ...meter, width: (meter.width * looked) / MOST_BOARDS };
  const reached = search?.trail[search.trail.length - 1].board ?? [];
  return [
    ...drawNumber({ en: 'boards looked at', zh: '看过的局面' }, withCommas(looked), 86),
    rect(meter, { fill: 'shade', stroke: 'line', radius: 5 }),
    rect(used, { fill: search?.status === 'gave-up' ? 'red-deep' : 'green-deep', radius: 5 }),
    ...drawBoard(reached, { x: MIDDLE - 45, y: 156, size: 30 }),
    drawNote({ en: 'in the computer’s head', zh: '电脑正在想的局面' }, { x: MIDDLE, y: 261 }),
  ];
}

function detour(search: Search | undefined, fewest: number): Words | undefined {
  const moves = search?.status === 'found' ? search.trail.length - 1 : 0;
  if (moves <= fewest) return undefined;
  return {
    en: `It found ${moves} moves, but ${fewest} would do. An estimate that is too high misses short cuts.`,
    zh: `它找到的解法要 ${moves} 步，其实 ${fewest} 步就够了。估得太高，就会错过近路。`,
  };
}

export const scenario: Scenario<LessonState<null>, PuzzleRules> = {
  game: withPanel(puzzle, {
    frame: { ...BESIDE, corner: { x: 0, y: 12 }, side: 246 },
    start: () => null,
    draw({ puzzle: { board, helper } }, rules) {
      const estimate = String(Number(rules.distanceToGoal(board).toPrecision(3)));
      return [
        ...drawNumber({ en: 'estimate', zh: '估计还要几步' }, estimate, 20),
        ...drawSearch(helper?.search),
      ];
    },
    status(status, { puzzle: { round, helper } }) {
      const deal = DEALS[round % DEALS.length];
      const isFromDeal = helper?.search.trail[0].board.join() === deal.board.join();
      const waiting = {
        en: `This deal takes ${deal.moves} moves at best.`,
        zh: `这个开局最少要走 ${deal.moves} 步。`,
      };
      const warning = isFromDeal ? detour(helper?.search, deal.moves) : undefined;
      return { ...status, message: warning ?? status.message ?? waiting };
    },
  }),
  isOver: ({ puzzle }) => puzzle.helped,
};
