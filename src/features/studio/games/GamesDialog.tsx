import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { hrefTo } from '#browser/address.ts';
import { MAX_GAMES } from '#common/limits.ts';
import { loadFiles } from '#components/program/load-files.ts';
import { EXAMPLES } from '#components/program/studio-files.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { useLoaded } from '#components/site/use-loaded.ts';
import { studioDialogStrings } from '#content/strings/studio-dialogs.ts';
import { studioStrings } from '#content/strings/studio.ts';
import { GAME_KEY, type GameRecord } from '#storage/game-record.ts';
import { addGame, amendGame, listGames } from '#storage/games.ts';
import { keepAside } from '#storage/set-aside.ts';
import { onOutsideWrite, onWrite } from '#storage/store.ts';
import type { Studio } from '../studio.ts';
import { GameCard } from './GameCard.tsx';
import './games.css';
import { MyGames } from './my-games.ts';

function useStoredGames(): [string, GameRecord][] {
  const [games, setGames] = useState(listGames);
  useEffect(() => {
    // Not at once: reading can set a damaged game aside, which is itself a write.
    const refresh = (): void => queueMicrotask(() => setGames(listGames()));
    const stops = [onWrite(refresh), onOutsideWrite(refresh)];
    return () => stops.forEach((stop) => stop());
  }, []);
  return games;
}

/** One click clears them, so they are set aside and not lost. */
function clearSaved(id: string, { saved }: GameRecord): void {
  keepAside({ key: `${GAME_KEY}${id}/saved`, text: JSON.stringify(saved) });
  amendGame(id, () => ({ saved: {} }));
}

export function GamesDialog({ studio }: { studio: Studio }): JSX.Element {
  const { language, shelf, dialog } = studio;
  const strings = { ...studioStrings[language], ...studioDialogStrings[language] };
  const myGames = MyGames.on(shelf);
  const games = useStoredGames();
  const files = useLoaded(() => loadFiles(language), studio.unreachable);
  const [isFull, setFull] = useState(false);
  const notices = useRef<HTMLDivElement>(null);
  const [, lastDeleted] = myGames.deleted.value.at(-1) ?? [];

  // The button that was pressed may have gone with its game, or be far down the list.
  useEffect(() => {
    if (isFull || lastDeleted) notices.current?.focus();
  }, [isFull, lastDeleted]);

  function open(id: string | undefined): void {
    setFull(id === undefined);
    if (id === undefined) return;
    notices.current?.closest('dialog')?.close();
    if (id !== shelf.id.value) shelf.open(id);
  }

  const starter = (name: string, title: string, code?: string, label = title): JSX.Element => (
    <button
      type="button"
      class={name === 'empty' ? 'button primary' : 'button'}
      data-start={name}
      disabled={code === undefined}
      onClick={() => open(addGame(title, code ?? ''))}
    >
      {label}
    </button>
  );

  return (
    <Dialog title={strings.myGames} language={language} onClose={() => (dialog.value = undefined)}>
      <div class="games-new" role="group" aria-label={strings.startNew}>
        <b>{strings.startNew}</b>
        {starter('empty', strings.newTitle, '', strings.empty)}
        {EXAMPLES.map((name) => starter(name, strings.examples[name], files?.examples[name]))}
      </div>
      <div class="games-notices" role="status" tabIndex={-1} ref={notices}>
        {isFull && <p class="notice">{strings.tooManyGames(MAX_GAMES)}</p>}
        {lastDeleted && (
          <p class="notice notice-bar">
            <span>{strings.deleted(lastDeleted.title)}</span>
            <button
              type="button"
              class="button"
              data-action="undo-delete"
              onClick={() => setFull(!myGames.undoDelete())}
            >
              {strings.undo}
            </button>
          </p>
        )}
      </div>
      <ul class="game-cards">
        {games.map(([id, game]) => (
          <GameCard
            key={id}
            game={game}
            isOpen={id === shelf.id.value}
            language={language}
            onOpen={() => open(id)}
            onRename={(typed) => shelf.rename(id, typed)}
            onDuplicate={() =>
              setFull(!addGame(strings.copyOf(game.title), game.draft ?? '', game.picture))
            }
            onDelete={() => {
              setFull(false);
              myGames.delete(id);
            }}
            onClearSaved={() => clearSaved(id, game)}
          />
        ))}
      </ul>
      <p>
        {games.length === 0 ? (
          strings.noGames
        ) : (
          <a href={hrefTo(`${language}/my-work/`)}>{strings.inWorkFile}</a>
        )}
      </p>
    </Dialog>
  );
}
