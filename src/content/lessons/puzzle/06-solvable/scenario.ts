import type { Scenario } from '#authoring/exercise.ts';
import type { Words } from '#common/words.ts';
import { circle, rect, text } from '#games/engine/draw.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Shape } from '#games/engine/scene.ts';
import { GOAL, sameBoard, solvableDeal, type Board } from '#games/puzzle/board.ts';
import type { PuzzleRules, PuzzleState } from '#games/puzzle/game.ts';
import { isSolvable } from '#games/puzzle/rules/is-solvable.ts';
import { anyBoard, boardFrom, swapped } from '../boards.ts';
import { BESIDE, dealing, withPanel, type LessonState } from '../with-panel.ts';

/** Shuffles that were put to the rule: for each, whether it can really be solved. */
interface Sorting {
  dealt: boolean[];
  refused: boolean[];
}

const SHUFFLES = 40;
const DEAD_END = swapped(GOAL, 6, 7);
/** Two moves from the dead end, and then two from the goal. */
const FIRST_OFFERS = ['123/405/876', '123/405/786'].map(boardFrom);

function sortShuffles({ seed }: PuzzleState, rules: PuzzleRules): Sorting {
  const random = seededRandom(~seed);
  const sorting: Sorting = { dealt: [], refused: [] };
  for (let count = 0; count < SHUFFLES; count++) {
    const board = anyBoard(random);
    sorting[rules.isSolvable(board) ? 'dealt' : 'refused'].push(isSolvable(board));
  }
  return sorting;
}

function drawChip(canBeSolved: boolean, x: number, y: number): Shape[] {
  const body = canBeSolved
    ? circle({ x, y }, 9, { fill: 'green' })
    : rect({ x: x - 9, y: y - 9, width: 18, height: 18 }, { fill: 'red', radius: 3 });
  return [body, text(canBeSolved ? '✓' : '✗', { x, y }, { size: 13, bold: true, fill: 'black' })];
}

function drawBin(title: Words, chips: boolean[], y: number): Shape[] {
  const heading = { en: `${title.en}: ${chips.length}`, zh: `${title.zh}：${chips.length}` };
  return [
    text(heading, { x: 210, y: y + 8 }, { size: 15, bold: true, align: 'left' }),
    rect({ x: 206, y: y + 20, width: 212, height: 90 }, { fill: 'shade', radius: 10 }),
    ...chips.flatMap((chip, index) =>
      drawChip(chip, 220 + (index % 10) * 20.5, y + 34 + Math.floor(index / 10) * 20.5),
    ),
  ];
}

function drawKey(): Shape[] {
  const style = { size: 14, fill: 'muted', align: 'left' } as const;
  return [
    ...drawChip(true, 216, 256),
    text({ en: 'solvable', zh: '有解' }, { x: 230, y: 256 }, style),
    ...drawChip(false, 316, 256),
    text({ en: 'impossible', zh: '无解' }, { x: 330, y: 256 }, style),
  ];
}

function remarkOn(board: Board): Words | undefined {
  if (isSolvable(board)) return undefined;
  return sameBoard(board, DEAD_END)
    ? {
        en: 'Only 7 and 8 to go… and no moves in the world will swap them.',
        zh: '只差 7 和 8 了……可不管怎么走，它们都换不过来。',
      }
    : {
        en: 'The game dealt you this board. Can you finish it?',
        zh: '游戏发给你的是这一局。你能拼好吗？',
      };
}

const puzzle = dealing([], {
  deal: (random, rules, round) =>
    (round === 0 && FIRST_OFFERS.find((board) => rules.isSolvable(board))) ||
    solvableDeal(random, rules),
});

export const scenario: Scenario<LessonState<Sorting>, PuzzleRules> = {
  game: withPanel(puzzle, {
    frame: { ...BESIDE, corner: { x: 0, y: 30 } },
    start: sortShuffles,
    draw: ({ data }) => [
      ...drawBin({ en: 'Let through', zh: '放行' }, data.dealt, 4),
      ...drawBin({ en: 'Shuffled again', zh: '退回重洗' }, data.refused, 126),
      ...drawKey(),
    ],
    status(status, { puzzle, data }) {
      const impossible = data.dealt.filter((canBeSolved) => !canBeSolved).length;
      const label = { en: 'Impossible deals let through', zh: '放行的无解开局' };
      return {
        ...status,
        counters: [...(status.counters ?? []), { label, value: String(impossible) }],
        message: status.message ?? remarkOn(puzzle.board),
      };
    },
  }),
  bugHunt: true,
  isOver: () => true,
};
