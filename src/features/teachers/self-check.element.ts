import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { pageLanguage, readData } from '#browser/page-data.ts';
import { teacherStrings } from '#content/strings/teachers.ts';
import { PROBES, type Sample, type ProbeName } from './probes.ts';
import { TRIED_AT_ONCE, TRIED_ON_CLICK, type Outcome } from './self-check.ts';

defineElement('tgl-self-check', (element, signal) => {
  const strings = teacherStrings[pageLanguage()];
  const sample = readData<Sample>(element);
  const rowOf = (name: ProbeName): HTMLElement => findChild(element, `[data-probe="${name}"]`);

  function report(name: ProbeName, outcome: Outcome): void {
    const advice = outcome === 'fails' || outcome === 'look' ? strings.probes[name].otherwise : '';
    rowOf(name).dataset.outcome = outcome;
    findChild(rowOf(name), '[data-finding]').textContent = strings.outcomes[outcome] + advice;
  }

  async function attempt(name: ProbeName): Promise<void> {
    report(name, 'trying');
    try {
      const worked = await PROBES[name](sample);
      report(name, worked === undefined ? 'look' : worked ? 'works' : 'fails');
    } catch {
      report(name, 'fails');
    }
  }

  async function tryInTurn(): Promise<void> {
    for (const name of TRIED_AT_ONCE) if (!signal.aborted) await attempt(name);
  }

  for (const name of TRIED_ON_CLICK) {
    findChild(rowOf(name), 'button').addEventListener('click', () => void attempt(name), {
      signal,
    });
  }
  void tryInTurn();
});
