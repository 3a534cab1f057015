import type { JSX } from 'preact';
import { formatTime } from '#common/format-time.ts';
import type { Language } from '#common/words.ts';
import { studioDialogStrings } from '#content/strings/studio-dialogs.ts';
import type { GameRecord } from '#storage/game-record.ts';
import { NameField } from '../NameField.tsx';

interface Props {
  game: GameRecord;
  isOpen: boolean;
  language: Language;
  onOpen(): void;
  onRename(typed: string): void;
  onDuplicate(): void;
  onDelete(): void;
  onClearSaved(): void;
}

export function GameCard({ game, isOpen, language, ...actions }: Props): JSX.Element {
  const strings = studioDialogStrings[language];
  const button = (action: string, label: string, act: () => void): JSX.Element => (
    <button type="button" class="button quiet" data-action={action} onClick={act}>
      {label}
    </button>
  );
  return (
    <li class="card game-card" aria-current={isOpen || undefined}>
      <button type="button" class="game-card-picture" data-action="open" onClick={actions.onOpen}>
        {game.picture && <img src={game.picture} alt="" />}
        <b>{isOpen ? strings.isOpen : strings.open}</b>
        <span class="visually-hidden">{game.title}</span>
      </button>
      <NameField label={strings.nameOf(game.title)} name={game.title} onRename={actions.onRename} />
      <small>{formatTime(game.editedAt, language)}</small>
      <div>
        {button('duplicate', strings.duplicate, actions.onDuplicate)}
        {button('delete', strings.delete, actions.onDelete)}
        {Object.keys(game.saved).length > 0 &&
          button('clear-saved', strings.clearSaved, actions.onClearSaved)}
      </div>
    </li>
  );
}
