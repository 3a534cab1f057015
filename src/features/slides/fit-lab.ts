import { computed } from '@preact/signals';
import { createElement } from '#browser/create-element.ts';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { pageWorkbench } from '#components/lesson/workbench-handle.ts';
import { overflows } from './lesson-page.ts';

// What each box gives up, in this order, until the rest fits. slide-lab.css hides them by name.
const GAME = [
  'old-log',
  'log',
  'file',
  'help',
  'timeline',
  'counters',
  'choices',
  'message',
  'controls',
  'badge',
];
// The code comes before these parts of the verdict, and after the others.
const BELOW_CODE = ['original', 'checks', 'about', 'panels'];
const ABOVE_CODE = ['console', 'second-problem', 'message'];

/** Enough of the code to fill any slide. */
const MEASURED_CHARACTERS = 4000;

/** What the teacher last turned to. After a Run it is both. */
type Attention = 'code' | 'verdict' | 'both';

function leaveOut(box: HTMLElement, extras: string[], tooFull: () => boolean): void {
  for (const extra of extras) if (tooFull()) box.dataset.leftOut += ` ${extra}`;
}

function fitGame(game: HTMLElement): void {
  game.dataset.leftOut = '';
  leaveOut(game, GAME, () => [game, findChild(game, '.game-under')].some(overflows));
}

function fitVerdict(lab: HTMLElement, ruler: HTMLElement, attention: Attention): void {
  const [card, view] = [findChild(lab, '.lab-code'), findChild(lab, '.editor-view')];
  const spills = (): boolean => [lab, findChild(lab, '.lab-result')].some(overflows);
  const cutsCode = (): boolean => ruler.scrollHeight > view.clientHeight;
  card.dataset.leftOut = '';
  const onlyInvites = card.querySelector('.lab-result > .verdict-invitation:only-child');
  const belowCode = onlyInvites ? ['invitation'] : BELOW_CODE;
  leaveOut(card, belowCode, () => spills() || (attention !== 'verdict' && cutsCode()));
  leaveOut(card, ABOVE_CODE, spills);
  if (attention === 'code') leaveOut(card, ['console', 'verdict'], cutsCode);
}

/** An unseen copy of the code, which makes the editor as wide as it and tells how tall it is. */
function addRuler(lab: HTMLElement, life: AbortSignal): HTMLElement {
  const ruler = lab.appendChild(createElement('div', 'slide-ruler slide-only code'));
  onLeave(life, () => ruler.remove());
  return ruler;
}

/** The game and the verdict change as they run, so they fit by leaving out what matters least. */
export function keepLabFitting(lab: HTMLElement, life: AbortSignal): () => void {
  const game = findChild(lab, '.game');
  const ruler = addRuler(lab, life);
  let attention: Attention = 'code';

  function fit(): void {
    fitVerdict(lab, ruler, attention);
    fitGame(game);
  }

  function attendTo(what: Attention): void {
    attention = what;
    fit();
  }

  function watch(changing: string, onChange: () => void): void {
    const observer = new MutationObserver(onChange);
    const changes = { childList: true, characterData: true, subtree: true };
    for (const child of lab.querySelectorAll(changing)) {
      observer.observe(child, { ...changes, attributeFilter: ['open'] });
    }
    onLeave(life, () => observer.disconnect());
  }

  watch('.game-under, .game-badge-row', () => fitGame(game));
  watch('.lab-result, .lab-console, .lab-stepper, .draft-notes, .editor-strays', fit);
  findChild(lab, '.lab-editor').addEventListener('click', () => attendTo('code'), { signal: life });
  findChild(lab, '.lab-result').addEventListener('click', () => attendTo('verdict'), {
    signal: life,
  });

  const code = computed(() => pageWorkbench.value?.code.value ?? '');
  const runs = computed(() => pageWorkbench.value?.finishedRuns.value);
  const stops = [
    runs.subscribe(() => attendTo('both')),
    code.subscribe((text) => {
      ruler.dataset.code = text.slice(0, MEASURED_CHARACTERS);
      attendTo('code');
    }),
  ];
  for (const stop of stops) onLeave(life, stop);
  return () => attendTo('code');
}
