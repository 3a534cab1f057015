import type { Label, Words } from '#common/words.ts';
import type { Control } from '../../engine/scene.ts';
import { CLASSIC_LINES, RING_FILE, writeRingFile } from '../coordinates/ring-file.ts';
import { KEYS } from '../events/keys.ts';
import { isUnderWay } from '../events/turn.ts';
import type { Settings } from '../match/settings.ts';
import type { State } from '../state.ts';
import { TEAMS } from './teams.ts';
import { SEAT_NAMES } from './words.ts';

const ON_OR_OFF = { on: { en: 'On', zh: '开' }, off: { en: 'Off', zh: '关' } };

const TAKE_OFFS: Record<Settings['takeOff'], Label> = {
  six: '6',
  fiveOrSix: { en: '5 or 6', zh: '5 或 6' },
  even: { en: 'Any even number', zh: '任意偶数' },
};

function choice(name: string, label: Words, value: string, labels: Record<string, Label>): Control {
  const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
  return { kind: 'choice', name, label, value, options };
}

function button(key: string, en: string, zh: string): Control {
  return { kind: 'button', key, label: { en, zh }, primary: key === KEYS.go };
}

function settingsControls({ seats, takeOff, blockades, thirdSix }: Settings): Control[] {
  const toggle = (name: string, label: Words, on: boolean): Control =>
    choice(name, label, on ? 'on' : 'off', ON_OR_OFF);
  return [
    ...seats.map((seat, player) => choice(`seat${player}`, TEAMS[player].name, seat, SEAT_NAMES)),
    choice('takeOff', { en: 'Take off on', zh: '起飞点数' }, takeOff, TAKE_OFFS),
    toggle('blockades', { en: 'Blockades', zh: '叠子挡路' }, blockades),
    toggle('thirdSix', { en: 'Third 6 ends the turn', zh: '第三个 6 作废' }, thirdSix),
  ];
}

/** Offers the ring's file, takes an edited one, and gives a way back. */
export function ringControls({ ringLines }: State): Control[] {
  const value = writeRingFile(ringLines ?? CLASSIC_LINES);
  const label = { en: 'Shape of the board', zh: '棋盘形状' };
  const file: Control = { kind: 'file', name: 'ring', label, value, fileName: RING_FILE };
  if (!ringLines) return [file];
  return [file, button(KEYS.classicBoard, 'Classic board', '恢复经典棋盘')];
}

/** The button that does what Space does. */
export function goButton({ step, match }: State): Control {
  if (step.kind === 'choosing') {
    const number = step.plans[step.selected].plane + 1;
    return button(KEYS.go, `Move plane ${number}`, `走 ${number} 号机`);
  }
  if (step.kind === 'won' || step.kind === 'stuck')
    return button(KEYS.go, 'Play again', '再来一局');
  if (step.kind !== 'title') return button(KEYS.go, 'Roll the die', '掷骰子');
  if (isUnderWay(match)) return button(KEYS.go, 'Carry on', '继续这一局');
  return button(KEYS.go, 'Start', '开始游戏');
}

export function controlsFor(state: State): Control[] {
  if (state.step.kind !== 'title') {
    return [goButton(state), button(KEYS.quit, 'Quit', '退出游戏'), ...ringControls(state)];
  }
  const newGame = isUnderWay(state.match) ? [button(KEYS.newGame, 'New game', '新开一局')] : [];
  return [goButton(state), ...newGame, ...settingsControls(state.settings), ...ringControls(state)];
}
