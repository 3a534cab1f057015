import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { exercisePart, readPartId } from '#components/lesson/part-ids.ts';
import { Prose } from '#components/site/Prose.tsx';
import { slideStrings } from '#content/strings/slides.ts';
import { Controls } from './Controls.tsx';
import type { Command } from './deck.ts';
import type { LessonPage } from './lesson-page.ts';
import type { Projection } from './presenter-link.ts';
import type { Slide } from './slide.ts';
import { Timer } from './Timer.tsx';

interface Props {
  page: LessonPage;
  projection: ReadonlySignal<Projection | undefined>;
  obey(command: Command): void;
}

/** A copy of some of the lesson's own markup. */
function Copy({ of }: { of: Element | null }): JSX.Element {
  return <div class="presenter-copy" dangerouslySetInnerHTML={{ __html: of?.outerHTML ?? '' }} />;
}

function Notes({ page, slide }: { page: LessonPage; slide: Slide }): JSX.Element {
  const { language } = page.data;
  const strings = slideStrings[language];
  const element = page.element(slide.part);
  const standing: Record<string, string | undefined> = strings.notes;
  const { kind, slug } = readPartId(slide.part);
  const note = element.dataset.note ?? standing[kind];
  const hiddenAnswers = page.answersOn(
    kind === 'code' ? { ...slide, part: exercisePart('answer', slug), blocks: [0] } : slide,
  );
  return (
    <>
      <h1>{kind === 'code' ? strings.liveCode : element.querySelector('h1, h2')?.textContent}</h1>
      {note && (
        <p class="presenter-note">
          <Prose text={note} language={language} />
        </p>
      )}
      {hiddenAnswers.length > 0 && <h2>{strings.forYou}</h2>}
      {hiddenAnswers.map((answer) => (
        <div class="presenter-answer">
          {[...answer.children].slice(1).map((child) => (
            <Copy of={child} />
          ))}
        </div>
      ))}
    </>
  );
}

/** This window has the whole lesson too, so its own <main> is laid over the frame as the preview. */
function Preview({
  page,
  slide,
  size,
}: { page: LessonPage; slide?: Slide } & Pick<Projection, 'size'>): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!slide || !frame.current) return undefined;
    const { left, top, width } = frame.current.getBoundingClientRect();
    page.show(slide);
    page.main.style.cssText = `display: flex; width: ${size.width}px; height: ${size.height}px; font-size: ${size.font}px; transform: translate(${left}px, ${top}px) scale(${width / size.width})`;
    return () => page.main.removeAttribute('style');
  });
  return (
    <div class="presenter-frame" ref={frame} style={`aspect-ratio: ${size.width / size.height}`}>
      {!slide && slideStrings[page.data.language].end}
    </div>
  );
}

export function PresenterView({ page, projection, obey }: Props): JSX.Element {
  const { language } = page.data;
  const strings = slideStrings[language];
  const now = projection.value;
  return (
    <div class="presenter" role="main">
      <div class="presenter-bar">
        <Timer language={language} />
        {now?.blank && <b class="notice">{strings.blanked}</b>}
        {now && <Controls {...now} language={language} count={now.slides.length} obey={obey} />}
      </div>
      <section class="presenter-now card" tabIndex={0} aria-label={strings.now}>
        {now ? <Notes page={page} slide={now.slides[now.index]} /> : <p>{strings.waiting}</p>}
      </section>
      <section class="presenter-next">
        <h2>{strings.upNext}</h2>
        {now && <Preview page={page} slide={now.slides[now.index + 1]} size={now.size} />}
      </section>
      <section class="presenter-lesson" tabIndex={0} aria-label={strings.aboutLesson}>
        <Copy of={page.main.querySelector('.teacher-notes dl')} />
      </section>
    </div>
  );
}
