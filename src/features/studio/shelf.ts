import { batch, signal, type Signal } from '@preact/signals';
import { amendAddress, currentAddress, queryWith } from '#browser/address.ts';
import { MAX_GAMES, MAX_PROGRAM_BYTES } from '#common/limits.ts';
import type { Label } from '#common/words.ts';
import { studioStrings } from '#content/strings/studio.ts';
import type { Saved } from '#runner/protocol/round.ts';
import { GAME_KEY, readGame } from '#storage/game-record.ts';
import { amendGame, hasRoomForGame, lastGameId, listGames } from '#storage/games.ts';
import { newGameId, openGameWork, rememberLastGame, type GameWork } from '#storage/games.ts';
import { isSharedLink } from '#storage/link-mark.ts';
import { listSetAside } from '#storage/set-aside.ts';
import { tidyName } from '#storage/tidy-name.ts';
import type { StudioData } from './studio-data.ts';

/** How the shelf reaches the editor. */
interface Bench {
  code(): string;
  /** Shows other code of the same game. */
  show(code: string): void;
  /** Shows another game. */
  swap(code: string): void;
}

/** Which game is in the editor. One that is new to this browser is stored once it is changed. */
export class Shelf {
  readonly id = signal(newGameId());
  readonly title: Signal<string>;
  readonly picture = signal<string | undefined>(undefined);
  /** Whether the game came in a link, and is not the reader's own. */
  readonly isShared = signal(false);
  readonly note = signal<Label | undefined>(undefined);
  work: GameWork;
  private readonly data: StudioData;
  private readonly bench: Bench;
  private readonly strings: (typeof studioStrings)['en'];
  /** What games that are not stored have saved, by id. */
  private readonly passingSaves = new Map<string, Saved>();

  constructor(data: StudioData, bench: Bench) {
    this.data = data;
    this.bench = bench;
    this.strings = studioStrings[data.language];
    this.title = signal(this.strings.firstTitle);
    this.work = this.hold(this.id.value);
  }

  private hold(id: string): GameWork {
    const work = openGameWork(id, () => this.title.value);
    work.onOutsideChange((draft) => {
      if (draft !== undefined) this.bench.show(draft);
      this.note.value = this.strings[draft === undefined ? 'deletedElsewhere' : 'otherTab'];
    });
    return work;
  }

  private takeDown(id: string, title: string, code: string, isShared = false): void {
    this.bench.swap(code);
    this.work.close();
    batch(() => {
      this.id.value = id;
      this.title.value = title;
      this.picture.value = readGame(id)?.picture;
      this.isShared.value = isShared;
      this.note.value = undefined;
    });
    this.work = this.hold(id);
  }

  /** So that each tab keeps its own game through a reload. */
  showInAddress(id: string | undefined): void {
    const { fragment } = currentAddress();
    const query = queryWith('game', id && encodeURIComponent(id));
    amendAddress({ query, fragment: isSharedLink(fragment) ? '' : fragment });
  }

  /** Opens that stored game, or else the last one, or else the small first one. */
  open(wanted?: string): void {
    const id = [wanted, lastGameId()].find((each) => each && readGame(each)) ?? listGames()[0]?.[0];
    const game = id === undefined ? undefined : readGame(id);
    if (game) this.takeDown(id, game.title || this.strings.firstTitle, game.draft ?? '');
    else this.takeDown(newGameId(), this.strings.firstTitle, this.data.firstGame);
    if (game) rememberLastGame(id);
    this.showInAddress(id);
  }

  /** Opens the link in the address, or the game that it names. */
  async followAddress(isArrival: boolean): Promise<void> {
    const { query, fragment } = currentAddress();
    const id = new URLSearchParams(query).get('game') ?? undefined;
    if (!isSharedLink(fragment)) {
      if (!isArrival && !this.isShared.value) return;
      this.open(id);
      if (id === undefined || id === this.id.value) return;
      const wasSetAside = listSetAside().some(({ key }) => key === GAME_KEY + id);
      this.note.value = this.strings[wasSetAside ? 'setAside' : 'noSuchGame'];
      return;
    }
    const reading = (await import('#storage/link.ts')).unpackLink(fragment, MAX_PROGRAM_BYTES);
    if (reading.ok) {
      const { title, code } = reading.shared;
      this.takeDown(newGameId(), title || this.strings.sharedTitle, code, true);
    } else {
      this.open(id);
      this.note.value = reading.problem;
    }
  }

  /** Stores the game in the editor as the reader's own, if it is not stored yet. */
  keep(): boolean {
    const id = this.id.value;
    if (readGame(id)) return true;
    if (this.isShared.value && !hasRoomForGame()) {
      this.note.value = this.strings.tooManyGames(MAX_GAMES) + this.strings.notKept;
      return false;
    }
    this.work.saveDraft(this.bench.code());
    this.save(id, this.passingSaves.get(id) ?? {});
    this.note.value = this.isShared.value ? this.strings.copied : undefined;
    this.isShared.value = false;
    this.showInAddress(id);
    return true;
  }

  edited(code: string): void {
    if (this.keep()) this.work.saveDraft(code);
  }

  rename(id: string, typed: string): void {
    const title = tidyName(typed);
    if (!title) return;
    if (id === this.id.value && this.keep()) this.title.value = title;
    amendGame(id, () => ({ title }));
  }

  /** Another tab may have renamed it. */
  refreshTitle(): void {
    this.title.value = readGame(this.id.value)?.title || this.title.value;
  }

  savedBy(id: string): Saved {
    return readGame(id)?.saved ?? this.passingSaves.get(id) ?? {};
  }

  save(id: string, changed: Saved): void {
    if (!readGame(id)) this.passingSaves.set(id, { ...this.savedBy(id), ...changed });
    amendGame(id, ({ saved }) => ({ saved: { ...saved, ...changed } }));
  }
}
