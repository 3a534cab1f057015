import { dataScript } from '#browser/page-data.ts';
import { lineMarkup } from '#components/code/line-markup.ts';
import { THEME_SCRIPT, THEME_STYLES } from '#components/site/theme-styles.ts';
import { playStrings } from '#content/strings/play.ts';
import { siteStrings } from '#content/strings/site.ts';
import { escapeMarkup } from '#render/escape.ts';
import type { SavedGame } from './play-data.ts';

/** What a saved file takes from the play page, as the build rendered it. */
export interface PageParts {
  hue: string;
  panel: string;
  howToPlay: string;
}

interface Contents extends PageParts {
  title: string;
  game: SavedGame;
  /** The bundle of saved-game.tsx. */
  script: string;
}

/** A whole game as one HTML file. The reader's code is in it only as escaped text and as JSON. */
export function savedGameFile({ title, hue, game, panel, howToPlay, script }: Contents): string {
  const strings = playStrings[game.language];
  const listings = game.code.map(
    ({ source }) =>
      `<pre class="code" translate="no" tabindex="0"><code>${lineMarkup(source.trimEnd()).join('\n')}</code></pre>`,
  );
  return `<!doctype html>
<html lang="${siteStrings[game.language].htmlLanguage}" data-hue="${hue}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<script>${THEME_SCRIPT}</script>
<style>${THEME_STYLES}</style>
<main class="play saved-game">
${panel}
<div class="play-side">
${howToPlay}
<section class="workshop card">
<h2>${escapeMarkup(listings.length > 0 ? strings.myCode : title)}</h2>
<div role="status" data-outcome></div>
${listings.join('\n')}
<p class="workshop-explanation">${strings.madeWith}</p>
</section>
</div>
<script type="application/json">${dataScript(game)}</script>
</main>
<script>${script.replaceAll('<!--', '\\x3c!--')}</script>
</html>
`;
}
