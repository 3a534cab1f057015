import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { anyGrid } from '../any-input.ts';

const withScan = (topRow: string, afterDrop: string): string => `
function clearRows(well) {
  let [row, cleared] = [15, 0];
  while (row >= ${topRow}) {
    if (well[row].includes(0)) row--;
    else {
      for (let r = row; r > 0; r--) well[r] = well[r - 1];
      ${afterDrop}
    }
  }
  return { well, cleared };
}`;

export const answers: Answers = {
  right: [
    `function clearRows(well: Grid) {
        const kept = well.filter((row) => row.includes(0));
        const cleared = well.length - kept.length;
        while (kept.length < 16) kept.unshift(Array(11).fill(0));
        return { cleared, well: kept };
      }`,
    `const clearRows = (well) => {
        let cleared = 0;
        for (let row = 0; row < 16; row++) {
          if (well[row].every((cell) => cell === 1)) {
            well.splice(row, 1);
            well.unshift(Array(11).fill(0));
            cleared++;
          }
        }
        return { well, cleared };
      };`,
  ],
  wrong: [
    {
      mistake: 'skips-a-row',
      code: withScan('0', 'well[0] = Array(11).fill(0); cleared++; row--;'),
    },
    { mistake: 'top-row-stays', code: withScan('1', 'cleared++;') },
    { mistake: 'top-row-untested', code: withScan('1', 'well[0] = Array(11).fill(0); cleared++;') },
    { mistake: 'miscounts', code: withScan('0', 'well[0] = Array(11).fill(0); cleared = 1;') },
    { mistake: 'top-row-wiped', code: withScan('0', 'well[0].fill(0); cleared++;') },
    { mistake: 'full-row-left', code: withScan('2', 'well[0] = Array(11).fill(0); cleared++;') },
    {
      mistake: 'other-well',
      code: withScan(
        '0',
        'well[0] = Array(11).fill(0); well[15] = well[15].map((cell, col) => (col ? cell : 0)); cleared++;',
      ),
    },
    {
      mistake: 'full-to-the-top',
      code: `function clearRows(well) {
        const empty = () => Array(11).fill(0);
        if (!well[0].includes(0)) return { well: [empty(), ...well.slice(1)], cleared: 1 };
        const kept = well.filter((row) => row.includes(0));
        const cleared = 16 - kept.length;
        return { well: [...Array.from({ length: cleared }, empty), ...kept], cleared };
      }`,
    },
  ],
  anyInput(random) {
    const share = random() ** 2;
    return [anyGrid(random, 16, 11).map((cells) => (random() < share ? cells.fill(1) : cells))];
  },
  script: [...presses(' '), ...ticks(150)],
};
