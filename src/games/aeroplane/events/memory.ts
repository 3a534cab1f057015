import type { Words } from '#common/words.ts';
import { readRingFile } from '../coordinates/ring-file.ts';
import type { Match } from '../match/match.ts';
import { FINISH, HANGAR, PLANES_EACH, PLAYERS } from '../match/positions.ts';
import { hasEnoughPlayers, SEATS, type Settings } from '../match/settings.ts';
import { LOG_LENGTH, type State } from '../state.ts';
import type { Player } from '../types.ts';
import { isTakeOff } from './inputs.ts';
import { isUnderWay } from './turn.ts';

const VERSION = 1;

const UNREADABLE = {
  en: 'The saved game could not be read, so this is a new one.',
  zh: '存档读不出来，只好重新开一局。',
};

/** The step is left out, so a reload in the middle of a move plays the same roll again. */
export function remember(state: State): string {
  const { match, seed, log, settings, ringLines } = state;
  return JSON.stringify({ version: VERSION, match, seed, log, settings, ringLines });
}

/** Takes each part of a saved game that is sound, and leaves the rest as it is. */
export function onRecall(state: State, memory: string): State {
  if (memory === '') return state;
  const saved = fieldsOf(parsed(memory));
  if (saved.version !== VERSION) return { ...state, notice: UNREADABLE };

  const ring = isListOf(saved.ringLines, isText) ? readRingFile(saved.ringLines.join('\n')) : null;
  const kept = {
    ...state,
    settings: isSettings(saved.settings) ? saved.settings : state.settings,
    ringLines: ring?.ok ? ring.lines : null,
  };
  if (!isMatch(saved.match) || !isCount(saved.seed)) return { ...kept, notice: UNREADABLE };
  if (!isUnderWay(saved.match)) return kept;
  const log = isListOf(saved.log, isWords) ? saved.log.slice(0, LOG_LENGTH) : [];
  return { ...kept, match: saved.match, seed: saved.seed, log, step: { kind: 'title' } };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}

function isListOf<Item>(value: unknown, isItem: (item: unknown) => item is Item): value is Item[] {
  return Array.isArray(value) && value.every(isItem);
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function isPosition(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= HANGAR && Number(value) <= FINISH;
}

function isWords(value: unknown): value is Words {
  const { en, zh } = fieldsOf(value);
  return isText(en) && isText(zh);
}

function isSettings(value: unknown): value is Settings {
  const { seats, takeOff, blockades, thirdSix } = fieldsOf(value);
  if (!Array.isArray(seats) || seats.length !== PLAYERS.length) return false;
  const seated = seats.every((seat) => SEATS.includes(seat)) && hasEnoughPlayers(seats);
  const switches = typeof blockades === 'boolean' && typeof thirdSix === 'boolean';
  return seated && switches && isTakeOff(takeOff);
}

function isPlayer(value: unknown): value is Player {
  const { start, streak, kills, losses, pips, planes } = fieldsOf(value);
  if (![start, streak, kills, losses, pips].every(isCount)) return false;
  return isListOf(planes, isPosition) && planes.length === PLANES_EACH;
}

function isMatch(value: unknown): value is Match {
  const { settings, players, turn, rolls } = fieldsOf(value);
  if (!isListOf(players, isPlayer) || players.length !== PLAYERS.length) return false;
  if (!isSettings(settings) || !isCount(turn) || !isCount(rolls)) return false;
  return PLAYERS.includes(turn) && settings.seats[turn] !== 'empty';
}
