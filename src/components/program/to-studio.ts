import { goTo } from '#browser/address.ts';
import { MAX_GAMES, MAX_PROGRAM_BYTES } from '#common/limits.ts';
import type { Label, Language } from '#common/words.ts';
import { studioStrings } from '#content/strings/studio.ts';
import { withOwnFunctions } from '#runner/compiler/program/own-functions.ts';
import { readRecord } from '#storage/exercise-record.ts';
import { addGame, listGames } from '#storage/games.ts';
import { packLink } from '#storage/link.ts';
import { storageTrouble } from '#storage/store.ts';
import type { WholeGame } from './whole-game.ts';

export { tryParse } from '#runner/compiler/compile/parse.ts';

/** The code with each function that the reader has passed in place of ours. `starter` has gaps. */
export function withPassed(
  code: string,
  { source, parts }: WholeGame,
  starter = source,
): { code: string; names: string[] } {
  const own = parts.flatMap((part) => {
    const { passedCode } = readRecord(part.exerciseId);
    return passedCode === undefined ? [] : { ...part, code: passedCode };
  });
  return withOwnFunctions(code, own, [source, starter]);
}

/** Makes code one of the reader's games, and goes there. If it cannot, it gives the reason. */
export function openInStudio(title: string, code: string, language: Language): Label | undefined {
  const [same] = listGames().find(([, { draft }]) => draft === code) ?? [];
  const id = same ?? addGame(title, code);
  if (id === undefined) return studioStrings[language].tooManyGames(MAX_GAMES);
  const path = `${language}/studio/`;
  if (!storageTrouble()) return void goTo({ path, query: `game=${id}` });
  // What is only in memory does not reach the next page, but a link does.
  const link = packLink({ code, title }, MAX_PROGRAM_BYTES);
  return link.ok ? void goTo({ path, fragment: link.fragment }) : link.problem;
}
