import { defineElement } from '#browser/define-element.ts';
import { pageLanguage, part, readData } from '#browser/page-data.ts';
import { teacherStrings } from '#content/strings/teachers.ts';
import { TRIALS, type Sample, type TrialName } from './probes.ts';
import { TRIED_AT_ONCE, TRIED_ON_CLICK, type Outcome } from './self-check.ts';

defineElement('tgl-self-check', (element, signal) => {
  const strings = teacherStrings[pageLanguage()];
  const sample = readData<Sample>(element);
  const rowOf = (name: TrialName): HTMLElement => part(element, `[data-trial="${name}"]`);

  function report(name: TrialName, outcome: Outcome): void {
    const advice = outcome === 'fails' || outcome === 'look' ? strings.trials[name].otherwise : '';
    rowOf(name).dataset.outcome = outcome;
    part(rowOf(name), '[data-finding]').textContent = strings.outcomes[outcome] + advice;
  }

  async function attempt(name: TrialName): Promise<void> {
    report(name, 'trying');
    try {
      const worked = await TRIALS[name](sample);
      report(name, worked === undefined ? 'look' : worked ? 'works' : 'fails');
    } catch {
      report(name, 'fails');
    }
  }

  async function tryInTurn(): Promise<void> {
    for (const name of TRIED_AT_ONCE) if (!signal.aborted) await attempt(name);
  }

  for (const name of TRIED_ON_CLICK) {
    part(rowOf(name), 'button').addEventListener('click', () => void attempt(name), { signal });
  }
  void tryInTurn();
});
