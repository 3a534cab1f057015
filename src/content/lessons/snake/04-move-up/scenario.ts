import { crawl } from '#games/snake/rules/crawl.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { placeName } from '#games/snake/words.ts';
import { bringInside } from '../shared/moves.ts';
import { practiceGame } from '../shared/practice.ts';
import { moveUp } from './solution.ts';

export const game = practiceGame({
  rules: { moveUp },
  pace: 'step',
  help: {
    en: 'Press ↑, W or Space for one step. This snake only knows how to go up.',
    zh: '按 ↑、W 或空格键走一步。这条蛇只会往上走。',
  },
  move({ grid }, _key, rules) {
    const oldHead = findHead(grid);
    const newHead = rules.moveUp(oldHead, findTail(grid));
    const [from, to] = [placeName(oldHead), placeName(newHead)];
    return {
      snake: { grid: crawl(grid, bringInside(grid, newHead)), direction: 'up' },
      note: { en: `From ${from.en} to ${to.en}.`, zh: `从${from.zh}走到${to.zh}。` },
    };
  },
});
