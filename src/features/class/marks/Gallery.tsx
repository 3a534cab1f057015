import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_NOTE_LENGTH } from '#common/class-limits.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { CodePreview } from '#components/code/CodePreview.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import { marksStrings } from '#content/strings/marks.ts';
import type { Review } from '#storage/live/marking.ts';
import type { ClassStore } from '../class-store.ts';
import type { HandedGame } from '../hand-in.ts';
import { gamesOf, type Pupil } from '../pupil.ts';
import { Running } from '../Running.tsx';
import { PointsField } from './PointsField.tsx';

const AT_A_TIME = 60;

interface Entry {
  pupil: Pupil;
  game: HandedGame;
}

/** It plays the game as it was when it was opened, though the pupil may be typing on. */
function Playing(props: Entry & { store: ClassStore; onClose(): void }): JSX.Element {
  const { store, pupil, game, onClose } = props;
  const { language } = store.outline;
  const strings = marksStrings[language];
  const [round, setRound] = useState(0);
  const review = useRef(store.feed.reviewOf(pupil, game.id) ?? { comment: '' });
  function amend(change: Partial<Review>): void {
    review.current = { ...review.current, ...change };
    store.feed.setReview(pupil, game.id, review.current);
  }
  return (
    <Dialog title={`${game.title} · ${pupil.label}`} language={language} onClose={onClose}>
      <div class="class-answer">
        <Running key={round} code={game.code} language={language} />
        <div>
          <p>
            <button type="button" class="button" onClick={() => setRound(round + 1)}>
              <Icon name="restart" />
              {strings.playAgain}
            </button>
          </p>
          <PointsField
            label={strings.mark}
            value={review.current.mark}
            onChange={(mark) => amend({ mark })}
          />
          <label>
            {store.room ? strings.commentForPupil : strings.comment}
            <textarea
              name="comment"
              rows={3}
              maxLength={MAX_NOTE_LENGTH}
              defaultValue={review.current.comment}
              onChange={(event) => amend({ comment: event.currentTarget.value })}
            />
          </label>
          <CodePreview numbered code={game.code} />
        </div>
      </div>
    </Dialog>
  );
}

/** Pupils' studio games. */
export function Gallery({ store }: { store: ClassStore }): JSX.Element {
  const { language } = store.outline;
  const strings = marksStrings[language];
  const [opened, setOpened] = useState<Entry>();
  const [shown, setShown] = useState(AT_A_TIME);
  const entries = store.pupils.value.flatMap((pupil) =>
    gamesOf(pupil).map((game) => ({ pupil, game })),
  );
  return (
    <section>
      <p class="classroom-quiet">{entries.length > 0 ? strings.aboutGallery : strings.noGames}</p>
      <div class="class-gallery">
        {entries.slice(0, shown).map(({ pupil, game }) => {
          const { mark, comment } = store.feed.reviewOf(pupil, game.id) ?? {};
          return (
            <button
              key={`${pupil.key}/${game.id}`}
              type="button"
              class="card"
              onClick={() => setOpened({ pupil, game })}
            >
              <span class="class-cover">
                {game.picture ? <img src={game.picture} alt="" /> : <Icon name="play" />}
              </span>
              <strong>{game.title}</strong>
              <span>{pupil.label}</span>
              <small>
                {mark === undefined ? comment || strings.unmarked : strings.marked(mark)}
              </small>
            </button>
          );
        })}
      </div>
      {entries.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + AT_A_TIME)}>
          {classStrings[language].showMore}
        </button>
      )}
      <div class="class-wide">
        {opened && <Playing {...opened} store={store} onClose={() => setOpened(undefined)} />}
      </div>
    </section>
  );
}
