import type { JSX } from 'preact';
import { say, type Language } from '#games/engine/words.ts';
import type { Panel } from '#runner/exercise.ts';
import { paintSvg } from '../painters/svg.ts';

function PanelView({ panel, language }: { panel: Panel; language: Language }): JSX.Element {
  const { picture, label } = panel;
  const text = say(panel.text, language);
  // Pictures share the row in proportion to their shape, so they come out equally tall.
  const aspect = picture && Math.max(0.6, Math.min(picture.width / picture.height, 8));
  return (
    <figure
      class={picture ? 'panel' : 'panel in-words'}
      style={aspect ? `--aspect: ${aspect}` : undefined}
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
  return (
    <div class="panels">
      {panels.map((panel) => (
        <PanelView panel={panel} language={language} />
      ))}
    </div>
  );
}
