import type { Words } from '#common/words.ts';
import { ROWS, type BlocksState } from './state.ts';

export const WORDS = {
  title: { en: 'Falling Blocks', zh: '俄罗斯方块' },
  begin: { en: 'Press a key or tap to start', zh: '按方向键或点一下，开始游戏' },
  over: { en: 'Game over', zh: '游戏结束' },
  newBest: { en: 'A new best score!', zh: '新纪录！' },
  again: { en: 'Press Enter or tap to play again', zh: '按回车键或点一下，再来一局' },
  help: {
    en: '← → move, ↑ turns, ↓ falls faster, Space drops.',
    zh: '← → 移动，↑ 旋转，↓ 加速，空格键直接落下。',
  },
  next: { en: 'Next', zh: '下一个' },
  levelUp: { en: 'Level up', zh: '升级进度' },
  score: { en: 'Score', zh: '得分' },
  rows: { en: 'Rows', zh: '消行' },
  level: { en: 'Level', zh: '等级' },
  best: { en: 'Best', zh: '最高分' },
  left: { en: 'Move left', zh: '左移' },
  right: { en: 'Move right', zh: '右移' },
  turn: { en: 'Turn', zh: '旋转' },
  faster: { en: 'Fall faster', zh: '加速下落' },
  drop: { en: 'Drop', zh: '直接落下' },
} satisfies Record<string, Words>;

export function describe(state: BlocksState): Words {
  const { phase, score, at } = state;
  if (phase === 'title') return WORDS.begin;
  if (phase === 'lost') {
    return { en: `Game over, with ${score} points.`, zh: `游戏结束，得了 ${score} 分。` };
  }
  const top = state.well.findIndex((row) => row.includes(1));
  const height = top === -1 ? 0 : ROWS - top;
  const shape = state.piece.grid.map((row) => row.join('')).join(' / ');
  return {
    en: `The piece ${shape} is at row ${at.row}, column ${at.col}. The pile is ${height} high.`,
    zh: `方块 ${shape} 在第 ${at.row} 行、第 ${at.col} 列。井里已经堆了 ${height} 行高。`,
  };
}
