import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Prose } from '#components/site/Prose.tsx';
import { presentStrings } from '#content/strings/slides.ts';
import { Controls } from './Controls.tsx';
import type { Command } from './deck.ts';
import type { Stage } from './lesson-page.ts';
import type { Projection } from './presenter-link.ts';
import type { Slide } from './slide.ts';
import { Timer } from './Timer.tsx';

interface Props {
  stage: Stage;
  projection: ReadonlySignal<Projection | undefined>;
  obey(command: Command): void;
}

/** A copy of some of the lesson's own markup. */
function Copy({ of }: { of: Element | null }): JSX.Element {
  return <div class="presenter-copy" dangerouslySetInnerHTML={{ __html: of?.outerHTML ?? '' }} />;
}

function Notes({ stage, slide }: { stage: Stage; slide: Slide }): JSX.Element {
  const { language } = stage.data;
  const strings = presentStrings[language];
  const element = stage.element(slide.part);
  const standing: Record<string, string | undefined> = strings.notes;
  const note = element.dataset.note ?? standing[slide.part];
  const secrets = stage.secretsOn(
    slide.part === 'code' ? { ...slide, part: 'answer', blocks: [0] } : slide,
  );
  return (
    <>
      <h1>
        {slide.part === 'code' ? strings.liveCode : element.querySelector('h1, h2')?.textContent}
      </h1>
      {note && (
        <p class="presenter-note">
          <Prose text={note} language={language} />
        </p>
      )}
      {secrets.length > 0 && <h2>{strings.forYou}</h2>}
      {secrets.map((secret) => (
        <div class="presenter-secret">
          {[...secret.children].slice(1).map((child) => (
            <Copy of={child} />
          ))}
        </div>
      ))}
    </>
  );
}

/** This window has the whole lesson too, so its own <main> is laid over the frame as the preview. */
function Preview({
  stage,
  slide,
  size,
}: { stage: Stage; slide?: Slide } & Pick<Projection, 'size'>): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!slide || !frame.current) return undefined;
    const { left, top, width } = frame.current.getBoundingClientRect();
    stage.show(slide);
    stage.main.style.cssText = `display: flex; width: ${size.width}px; height: ${size.height}px; font-size: ${size.font}px; transform: translate(${left}px, ${top}px) scale(${width / size.width})`;
    return () => stage.main.removeAttribute('style');
  });
  return (
    <div class="presenter-frame" ref={frame} style={`aspect-ratio: ${size.width / size.height}`}>
      {!slide && presentStrings[stage.data.language].end}
    </div>
  );
}

export function PresenterView({ stage, projection, obey }: Props): JSX.Element {
  const { language } = stage.data;
  const strings = presentStrings[language];
  const now = projection.value;
  return (
    <div class="presenter" role="main">
      <div class="presenter-bar">
        <Timer language={language} />
        {now?.blank && <b class="notice">{strings.blanked}</b>}
        {now && <Controls {...now} language={language} count={now.slides.length} obey={obey} />}
      </div>
      <section class="presenter-now card" tabIndex={0} aria-label={strings.now}>
        {now ? <Notes stage={stage} slide={now.slides[now.index]} /> : <p>{strings.waiting}</p>}
      </section>
      <section class="presenter-next">
        <h2>{strings.upNext}</h2>
        {now && <Preview stage={stage} slide={now.slides[now.index + 1]} size={now.size} />}
      </section>
      <section class="presenter-lesson" tabIndex={0} aria-label={strings.aboutLesson}>
        <Copy of={stage.main.querySelector('.teacher-notes dl')} />
      </section>
    </div>
  );
}
