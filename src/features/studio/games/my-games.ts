import { signal } from '@preact/signals';
import { readGame, writeGame, type GameRecord } from '#storage/game-record.ts';
import { deleteGame, hasRoomForGame, newGameId } from '#storage/games.ts';
import type { Shelf } from '../shelf.ts';

/** Deletes games. A deleted one can come back for as long as the page is open. */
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
