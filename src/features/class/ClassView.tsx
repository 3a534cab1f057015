import type { JSX } from 'preact';
import { classStrings } from '#content/strings/class-table.ts';
import { AnswerDialog } from './AnswerDialog.tsx';
import { VIEWS, type ClassStore, type View } from './class-store.ts';
import { Concerns } from './Concerns.tsx';
import { FileIntake } from './FileIntake.tsx';
import { ClassChoice } from './live/ClassChoice.tsx';
import { ClassList } from './live/ClassList.tsx';
import { Now } from './live/Now.tsx';
import { Gallery } from './marks/Gallery.tsx';
import { Marks } from './marks/Marks.tsx';
import { Mistakes } from './Mistakes.tsx';
import { Namesakes } from './Namesakes.tsx';
import { SideBySide } from './SideBySide.tsx';
import { Status } from './Status.tsx';
import { Table } from './Table.tsx';
import { Undecoded } from './Undecoded.tsx';

interface Props {
  store: ClassStore;
}

function Progress({ store }: Props): JSX.Element {
  const { room } = store;
  const hasPupils = store.pupils.value.length > 0;
  const concerns = store.concerns.value.length > 0 && <Concerns store={store} />;
  return (
    <>
      {room ? <Now store={store} room={room} /> : concerns}
      {hasPupils && <Table store={store} />}
      {room && concerns}
      {hasPupils && <Mistakes store={store} />}
    </>
  );
}

function Views({ store }: Props): JSX.Element {
  const { room } = store;
  const strings = classStrings[store.outline.language];
  const hasPupils = store.feed.pupils.value.length > 0;
  const offered = VIEWS.filter((each) => room ?? (hasPupils && each !== 'list'));
  const view: View = offered.find((each) => each === store.view.value) ?? 'progress';
  return (
    <>
      <div class="class-toolbar">
        {offered.length > 0 && (
          <div class="segments" role="group" aria-label={strings.show}>
            {offered.map((each) => (
              <button
                type="button"
                data-view={each}
                aria-pressed={each === view}
                onClick={() => (store.view.value = each)}
              >
                {strings.views[each]}
              </button>
            ))}
          </div>
        )}
        <Status store={store} />
      </div>
      {!room && store.files.undecoded.value.length > 0 && <Undecoded store={store} />}
      {!room && <Namesakes store={store} />}
      {view === 'progress' && <Progress store={store} />}
      {view === 'marks' && <Marks store={store} />}
      {view === 'games' && <Gallery store={store} />}
      {view === 'list' && room && <ClassList line={room.line} language={store.outline.language} />}
    </>
  );
}

export function ClassView({ store }: Props): JSX.Element {
  return (
    <>
      {store.live && <ClassChoice store={store} line={store.live.line} />}
      {!store.room && <FileIntake store={store} />}
      <Views store={store} />
      <AnswerDialog store={store} />
      <SideBySide store={store} />
    </>
  );
}
