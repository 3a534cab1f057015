import { siteStrings } from '#content/strings/site.ts';
import { escapeMarkup } from '#render/escape.ts';
import { codeOnly } from '#runner/compiler/compile/scan.ts';
import { startLine, wrapGame, type Leaving } from './wrap-game.ts';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

const STYLE = `<style>
  body { display: grid; place-content: center; gap: 12px; min-height: 100vh; margin: 0; background: #222; }
  canvas { max-width: 100vw; max-height: 80vh; margin: auto; touch-action: none; }
  nav { display: none; flex-wrap: wrap; gap: 8px; justify-content: center; }
  button { min-width: 72px; height: 56px; font-size: 24px; touch-action: none; user-select: none; }
  output { color: gold; font: 18px monospace; text-align: center; }
  @media (any-pointer: coarse) { nav { display: flex; } }
</style>`;

/** The page round a game. `script` comes early, where someone with Notepad will find it. */
export function pageWith({ title, language }: Leaving, script: string, head = ''): string {
  return `<!doctype html>
<html lang="${siteStrings[language].htmlLanguage}">
<meta charset="utf-8">
${head}<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<canvas></canvas>
<nav></nav>
<output></output>

${script}

${STYLE}
</html>
`;
}

/** Either of these would change where the browser ends the script. */
function keepInsideScript(code: string): string {
  const bare = codeOnly(code);
  return code.replace(/<(?=!--|\/script)/gi, (_, at: number) =>
    bare[at] === '<' ? '< ' : '\\x3C',
  );
}

/** The whole game as one file, in which the code that is read is the code that runs. */
export function gamePage(game: Leaving, kit: string): string {
  const code = [keepInsideScript(wrapGame(game, 'JavaScript')), kit, startLine(game)].join('\n');
  const showErrors = `<script>onerror = (message, file, line) => { document.querySelector('output').value = line + ': ' + message; };</script>`;
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n`;
  return pageWith(game, `<script type="module">\n${code}</script>\n${showErrors}`, policy);
}
