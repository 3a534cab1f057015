import { defineElement, onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { pageLanguage } from '#browser/page-data.ts';
import { watchSight } from '#browser/watch-sight.ts';
import { replay, ticks, type Demo } from '#games/engine/game.ts';
import { seededRandom } from '#games/engine/random.ts';
import { startClock } from '../clock.ts';
import { createScreen } from '../screen.ts';

const demos = import.meta.glob<Demo<unknown, object>>('/src/games/*/demo.ts', { import: 'demo' });

/** Four games at once are a lot for an old PC, so they are painted at half the tick rate. */
const TICKS_PER_PAINT = 2;

/** A game that plays itself while it is on screen. It runs only our own code, so needs no sandbox. */
defineElement('tgl-demo', (element, signal) => {
  const screen = createScreen(
    findChild<HTMLCanvasElement>(element, 'canvas'),
    pageLanguage(),
    signal,
  );
  const pause = findChild<HTMLInputElement>(document.body, '[data-action="pause-demos"]');
  pause.checked ||= matchMedia('(prefers-reduced-motion: reduce)').matches;

  void demos[`/src/games/${element.dataset.course}/demo.ts`]().then(({ game, bot }) => {
    if (signal.aborted) return;
    let state = game.start(seededRandom(Number(element.dataset.seed)), game.rules);
    let unpainted = 0;
    let inSight = false;
    let stop: (() => void) | undefined;

    function advance(count: number): void {
      for (const tick of ticks(count)) state = replay(game, state, [...bot(state), tick]);
      unpainted += count;
      if (unpainted < TICKS_PER_PAINT) return;
      unpainted = 0;
      screen.show(game.view(state, game.rules));
    }

    function startOrStop(): void {
      stop?.();
      stop = inSight && !pause.checked ? startClock(() => 1, advance) : undefined;
    }

    function onSight(seen: boolean): void {
      inSight = seen;
      startOrStop();
    }

    watchSight(element, onSight, signal);
    pause.addEventListener('change', startOrStop, { signal });
    onLeave(signal, () => stop?.());
  });
});
