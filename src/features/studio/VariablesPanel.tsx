import type { JSX } from 'preact';
import { Variables } from '#components/program/Variables.tsx';
import { studioStrings } from '#content/strings/studio.ts';
import type { Studio } from './studio.ts';

export function View({ studio: { game, language } }: { studio: Studio }): JSX.Element {
  const none = <p class="studio-aside">{studioStrings[language].noVariables}</p>;
  return <Variables game={game} language={language} otherwise={none} />;
}
