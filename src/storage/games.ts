import { MAX_GAMES, MAX_NAME_LENGTH, MAX_PROGRAM_BYTES } from '#common/limits.ts';
import { historyWith } from './draft-record.ts';
import { openDraftWork, type DraftWork } from './draft-work.ts';
import { emptyGame, GAME_KEY, readGame, writeGame, type GameRecord } from './game-record.ts';
import { keysUnder, readText, writeText } from './store.ts';

const LAST_GAME = 'last-game';

/** One page's hold on one game. Until its draft is first saved, the game is not stored. */
export interface GameWork extends DraftWork<GameRecord> {
  recordRun(code: string, passed: boolean): void;
}

export function newGameId(): string {
  return crypto
    .getRandomValues(new Uint32Array(2))
    .reduce((id, part) => id + part.toString(36), '');
}

/** The one edited last comes first. */
export function listGames(): [id: string, game: GameRecord][] {
  const games = keysUnder(GAME_KEY).flatMap((key): [string, GameRecord][] => {
    const id = key.slice(GAME_KEY.length);
    const game = readGame(id);
    return game ? [[id, game]] : [];
  });
  return games.sort(([, a], [, b]) => b.editedAt - a.editedAt);
}

export function hasRoomForGame(): boolean {
  return keysUnder(GAME_KEY).length < MAX_GAMES;
}

function unusedTitle(wanted: string): string {
  const taken = new Set(listGames().map(([, { title }]) => title));
  const stem = [...wanted].slice(0, MAX_NAME_LENGTH - ' 100'.length).join('');
  let title = stem;
  for (let number = 2; taken.has(title); number++) title = `${stem} ${number}`;
  return title;
}

/** Gives the new game's id, unless there is no room for it. */
export function addGame(
  title: string,
  draft: string,
  picture?: string,
  id = newGameId(),
): string | undefined {
  if (!hasRoomForGame()) return undefined;
  writeGame(id, { ...emptyGame(unusedTitle(title)), draft, picture, editedAt: Date.now() });
  return id;
}

/** Changes some fields of a stored game. One that has been deleted stays deleted. */
export function amendGame(id: string, change: (game: GameRecord) => Partial<GameRecord>): void {
  const game = readGame(id);
  if (game) writeGame(id, { ...game, ...change(game) });
}

export function deleteGame(id: string): void {
  writeText(GAME_KEY + id, undefined);
}

export function lastGameId(): string | undefined {
  return readText(LAST_GAME);
}

export function rememberLastGame(id: string): void {
  writeText(LAST_GAME, id);
}

/** `title` is for a game that is not stored yet, or any more. */
export function openGameWork(id: string, title: () => string): GameWork {
  function write(game: GameRecord): void {
    writeGame(id, game);
    rememberLastGame(id);
  }
  return {
    ...openDraftWork(() => readGame(id) ?? emptyGame(title()), write),
    recordRun: (code, passed) =>
      amendGame(id, (game) => {
        // The whole record is written at every key, so a long program keeps fewer runs.
        let characters = 0;
        const fits = (run: { code: string }): boolean =>
          (characters += run.code.length) <= MAX_PROGRAM_BYTES;
        return code.length > MAX_PROGRAM_BYTES
          ? {}
          : { history: historyWith(game, code, passed).filter(fits) };
      }),
  };
}
