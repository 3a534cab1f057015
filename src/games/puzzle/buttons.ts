import type { Words } from '#common/words.ts';
import type { Control } from '../engine/scene.ts';
import type { PuzzleState } from './state.ts';

export type Button = 'deal' | 'hint' | 'solve' | 'quit';

export const BUTTON_KEYS: Record<Button, string> = { deal: 'n', hint: 'h', solve: 's', quit: 'q' };

const LABELS: Record<Button | 'start' | 'stop', Words> = {
  deal: { en: 'New deal', zh: '新的一局' },
  start: { en: 'Start', zh: '开始' },
  hint: { en: 'Hint', zh: '提示' },
  solve: { en: 'Solve', zh: '自动求解' },
  stop: { en: 'Stop', zh: '停下' },
  quit: { en: 'Quit', zh: '退出' },
};

export function isSolving({ helper }: PuzzleState): boolean {
  return (
    helper?.job === 'solve' && (helper.search.status === 'searching' || helper.plan.length > 0)
  );
}

export function controlFor(button: Button, state: PuzzleState): Control {
  const control = { kind: 'button', key: BUTTON_KEYS[button], label: LABELS[button] } as const;
  if (state.phase === 'playing') {
    return button === 'solve' && isSolving(state) ? { ...control, label: LABELS.stop } : control;
  }
  if (button === 'deal') return { ...control, label: LABELS.start, primary: true };
  return { ...control, disabled: true };
}
