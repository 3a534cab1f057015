import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { pageLanguage, readData } from '#browser/page-data.ts';
import { say, type Label } from '#common/words.ts';
import type { WholeGame } from '#components/program/whole-game.ts';
import { labStrings } from '#content/strings/lab.ts';

defineElement('tgl-whole-game', (element, signal) => {
  const language = pageLanguage();

  async function open(): Promise<Label | undefined> {
    const game = readData<WholeGame>(element);
    const { openInStudio, withPassed } = await import('#components/program/to-studio.ts');
    return openInStudio(game.title, withPassed(game.source, game).code, language);
  }

  async function onClick(): Promise<void> {
    const problem = await open().catch(() => labStrings[language].unreachable);
    findChild(element, '[role="status"]').textContent = say(problem ?? '', language);
  }

  findChild(element, 'button').addEventListener('click', () => void onClick(), { signal });
});
