import type { JSX } from 'preact';
import type { Panel } from '#authoring/exercise.ts';
import { say, type Language } from '#common/words.ts';
import { paintSvg } from '#render/svg.ts';

/** Pictures share a row in proportion to their shape, so they come out equally tall. */
function aspectOf({ picture }: Panel): number | undefined {
  return picture && Math.max(0.6, Math.min(picture.width / picture.height, 8));
}

/** Whether they need the verdict's whole width to be legible. */
export function areWide(panels: Panel[]): boolean {
  return panels.reduce((sum, panel) => sum + (aspectOf(panel) ?? 1), 0) > 6;
}

function PanelView({ panel, language }: { panel: Panel; language: Language }): JSX.Element {
  const { picture, label } = panel;
  const text = say(panel.text, language);
  const aspect = aspectOf(panel);
  return (
    <figure
      class={picture ? 'panel' : 'panel in-words'}
      style={picture && `--aspect: ${aspect}; --own-height: ${picture.height}px`}
      title={picture && text}
    >
      <figcaption>{say(label, language)}</figcaption>
      {picture ? (
        <div dangerouslySetInnerHTML={{ __html: paintSvg(picture, language, text) }} />
      ) : (
        <code translate={false}>{text}</code>
      )}
    </figure>
  );
}

/** Given, expected and yours, side by side. */
export function Panels({ panels, language }: { panels: Panel[]; language: Language }): JSX.Element {
  const views = panels.map((panel) => <PanelView panel={panel} language={language} />);
  const [, expected, yours] = panels.map(aspectOf);
  if (!expected || !yours) return <div class="panels">{views}</div>;
  // The two results wrap as one, or they would be compared at different sizes.
  return (
    <div class="panels">
      {views[0]}
      <div class="panel-pair" style={`--aspect: ${expected + yours}`}>
        {views.slice(1)}
      </div>
    </div>
  );
}
