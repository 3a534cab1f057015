import { signal } from '@preact/signals';
import { MAX_NAME_LENGTH } from '#common/limits.ts';
import { emptyGame, readGame, writeGame, type GameRecord } from '#storage/game-record.ts';
import { deleteGame, hasRoomForGame, listGames, newGameId } from '#storage/games.ts';
import type { Shelf } from '../shelf.ts';

function unusedTitle(wanted: string): string {
  const taken = new Set(listGames().map(([, { title }]) => title));
  const stem = [...wanted].slice(0, MAX_NAME_LENGTH - ' 100'.length).join('');
  let title = stem;
  for (let number = 2; taken.has(title); number++) title = `${stem} ${number}`;
  return title;
}

/** Adds, copies and deletes games. A deleted one can come back for as long as the page is open. */
export class MyGames {
  private static readonly all = new WeakMap<Shelf, MyGames>();
  /** The newest is last. */
  readonly deleted = signal<[id: string, game: GameRecord][]>([]);
  private readonly shelf: Shelf;

  private constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  static on(shelf: Shelf): MyGames {
    const games = MyGames.all.get(shelf) ?? new MyGames(shelf);
    MyGames.all.set(shelf, games);
    return games;
  }

  /** Gives the new game's id, unless there is no room for it. */
  add(title: string, draft: string, picture?: string): string | undefined {
    if (!hasRoomForGame()) return undefined;
    const id = newGameId();
    writeGame(id, { ...emptyGame(unusedTitle(title)), draft, picture, editedAt: Date.now() });
    return id;
  }

  delete(id: string): void {
    const game = readGame(id);
    if (game) this.deleted.value = [...this.deleted.value, [id, game]];
    deleteGame(id);
    if (id === this.shelf.id.value) this.shelf.open();
  }

  /** False if there is no room. */
  undoDelete(): boolean {
    const [id, game] = this.deleted.value[this.deleted.value.length - 1];
    if (!hasRoomForGame()) return false;
    // Another tab that had it open may have stored it again.
    writeGame(readGame(id) ? newGameId() : id, game);
    this.deleted.value = this.deleted.value.slice(0, -1);
    return true;
  }
}
