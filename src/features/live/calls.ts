import { signal } from '@preact/signals';
import { pageWorkbench } from '#components/lesson/workbench-handle.ts';
import type { PupilNews } from '#storage/live/replies.ts';
import type { Place } from '#storage/live/requests.ts';
import { hasWorkAtRisk, readText, writeText } from '#storage/store.ts';
import { hrefOf, pathHere } from './place.ts';

const FOLLOWED_KEY = 'live:call';
const PAUSE_MS = 1000;
const LOOK_MS = 200;

let lastTyped = -Infinity;
let isComposing = false;
for (const name of ['keydown', 'input']) {
  addEventListener(name, () => (lastTyped = performance.now()), true);
}
addEventListener('compositionstart', () => (isComposing = true), true);
addEventListener('compositionend', () => (isComposing = false), true);

/** Drafts are stored at every key. Half a pinyin word, or a picture in the painter, is not. */
function isSafeToLeave(): boolean {
  const isTyping = isComposing || performance.now() - lastTyped < PAUSE_MS;
  return !isTyping && !hasWorkAtRisk() && !document.querySelector('dialog[open]');
}

export function goToPlace(place: Place): void {
  if (place.path !== pathHere()) return location.assign(hrefOf(place));
  if (place.exercise) pageWorkbench.peek()?.open(place.exercise);
  document.getElementById(place.fragment)?.scrollIntoView();
}

/** Follows each of the teacher's calls once, as soon as that loses nothing. */
export class Calls {
  readonly waiting = signal<PupilNews['call']>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;

  hear(call: PupilNews['call']): void {
    clearTimeout(this.timer);
    this.waiting.value = call?.id === readText(FOLLOWED_KEY) ? undefined : call;
    if (!this.waiting.value) return;
    if (isSafeToLeave()) this.follow();
    else this.timer = setTimeout(() => this.hear(call), LOOK_MS);
  }

  follow(): void {
    const call = this.waiting.value;
    if (!call) return;
    writeText(FOLLOWED_KEY, call.id);
    this.hear(undefined);
    goToPlace(call.place);
  }
}
