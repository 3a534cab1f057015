import { looksSwapped, readRingFile, RING_FILE } from '../coordinates/ring-file.ts';
import { PLAYERS } from '../match/positions.ts';
import { hasEnoughPlayers, SEATS, TAKE_OFF_ROLLS, type Settings } from '../match/settings.ts';
import type { State } from '../state.ts';

const LOADED = {
  en: `The board now follows your ${RING_FILE}.`,
  zh: `棋盘已按你的 ${RING_FILE} 重画。`,
};
const SWAPPED = {
  en: `${LOADED.en} It looks like the classic board with x and y swapped: if y comes first, add the heading y,x.`,
  zh: `${LOADED.zh}它像是把经典棋盘的 x 和 y 对调了：如果文件里 y 在前，请加上表头 y,x。`,
};
const TOO_FEW = { en: 'A game needs at least two players.', zh: '至少要有两位玩家才能开局。' };

/** A setting has been changed, or a file loaded. */
export function onInput(state: State, name: string, value: string): State {
  if (name === 'ring') return loadRing(state, value);
  const settings = changed(state.settings, name, value);
  if (!hasEnoughPlayers(settings.seats)) return { ...state, notice: TOO_FEW };
  return { ...state, settings, notice: null };
}

export function isTakeOff(value: unknown): value is Settings['takeOff'] {
  return Object.keys(TAKE_OFF_ROLLS).some((name) => name === value);
}

function changed(settings: Settings, name: string, value: string): Settings {
  if (name === 'takeOff' && isTakeOff(value)) return { ...settings, takeOff: value };
  if (name === 'blockades' || name === 'thirdSix') return { ...settings, [name]: value === 'on' };
  const seat = SEATS.find((kind) => kind === value);
  const seats = PLAYERS.map((at) => (seat && name === `seat${at}` ? seat : settings.seats[at]));
  return { ...settings, seats };
}

function loadRing(state: State, text: string): State {
  const file = readRingFile(text);
  if (file.ok) {
    return { ...state, ringLines: file.lines, notice: looksSwapped(file.lines) ? SWAPPED : LOADED };
  }
  const { en, zh } = file.problem;
  return {
    ...state,
    notice: { en: `${en} The board has not changed.`, zh: `${zh}棋盘保持原样。` },
  };
}
