import type { JSX } from 'preact';
import { loadAsset } from '#browser/assets.ts';
import { createElement } from '#browser/create-element.ts';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { pageLanguage } from '#browser/page-data.ts';
import type { ExampleCode } from '#common/example-code.ts';
import type { Language } from '#common/words.ts';
import '#components/code/code.css';
import '#components/code/console.css';
import '#components/code/problem.css';
import { createEditor } from '#components/editor/create-editor.ts';
import '#components/editor/editor.css';
import { EditorMarkup } from '#components/editor/EditorMarkup.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { draftStrings } from '#content/strings/drafts.ts';
import { exampleStrings } from '#content/strings/example.ts';
import { labStrings } from '#content/strings/lab.ts';
import './example.css';
import { Example } from './example.ts';
import { Output } from './Output.tsx';

const FEWEST_LINES = 4;
let opened = 0;

/** A lesson's listing may need lines round it. Any other runs as it stands. */
async function codeOf(listing: HTMLElement, language: Language): Promise<ExampleCode> {
  const { key } = listing.dataset;
  if (!key) return { code: `${findChild(listing, 'pre').textContent}\n`, helpers: {} };
  return JSON.parse(await loadAsset(`${language}/listings.json`))[key];
}

interface ButtonsProps {
  example: Example;
  language: Language;
  actions: Record<'run' | 'reset' | 'close', () => void>;
}

function Buttons({ example, language, actions }: ButtonsProps): JSX.Element {
  const { driver, hasSounded } = example.game;
  function runAloud(): void {
    driver.toggleSound();
    driver.wakeSound();
    actions.run();
  }
  return (
    <>
      <button type="button" class="button primary" data-action="run-example" onClick={actions.run}>
        <Icon name="play" />
        {labStrings[language].run}
      </button>
      <button type="button" class="button quiet" onClick={actions.reset}>
        {labStrings[language].reset}
      </button>
      {hasSounded.value && !driver.sound.value && (
        <button type="button" class="button quiet" onClick={runAloud}>
          {exampleStrings[language].sound}
        </button>
      )}
      <button
        type="button"
        class="button quiet"
        data-action="close-example"
        aria-label={draftStrings[language].close}
        onClick={actions.close}
      >
        <Icon name="cross" />
      </button>
    </>
  );
}

/** Puts an editor in a listing's place, and runs the code at once. */
export async function mountExample(listing: HTMLElement, listingLife: AbortSignal): Promise<void> {
  const language = pageLanguage();
  const strings = exampleStrings[language];
  const source = await codeOf(listing, language);
  if (listingLife.aborted || listing.hasAttribute('data-open')) return;
  const open = new AbortController();
  const life = open.signal;
  listingLife.addEventListener('abort', () => open.abort(), { signal: life });

  const example = new Example(source);
  const host = listing.appendChild(createElement('div', 'example card'));
  const given = Object.keys(source.helpers).map((name) => `\`${name}\``);
  host.setAttribute('role', 'group');
  host.ariaLabel = strings.example;
  host.style.setProperty('--lines', String(Math.max(FEWEST_LINES, source.code.split('\n').length)));
  listing.setAttribute('data-open', '');
  const actions = {
    run: () => void example.run(editor.getCode()),
    reset() {
      editor.replace(source.code);
      actions.run();
    },
    close() {
      open.abort();
      findChild(listing, '[data-action="open-example"]').focus();
    },
  };
  mountView(
    <>
      <div class="example-editor">
        <EditorMarkup code={source.code} language={language} id={`example-${++opened}`} />
      </div>
      <div class="example-buttons">
        <Buttons {...{ example, language, actions }} />
      </div>
      {given.length > 0 && (
        <p class="example-given">
          <Prose text={strings.given(given)} language={language} />
        </p>
      )}
      <Output example={example} language={language} />
    </>,
    host,
    life,
  );
  const editor = createEditor(findChild(host, '.editor'), {
    language,
    declarations: () => '',
    staysLight: true,
    onChange: () => editor.markLine('error', undefined),
    onRun: actions.run,
  });
  const stopMarking = example.problem.subscribe((problem) =>
    editor.markLine('error', problem?.line),
  );
  onLeave(life, () => {
    stopMarking();
    editor.dispose();
    example.game.dispose();
    host.remove();
    listing.removeAttribute('data-open');
  });
  findChild(host, '[data-action="run-example"]').focus();
  actions.run();
}
