import { HUES, paletteFor, type Theme } from '#common/palette.ts';
import { FONTS } from '#render/fonts.ts';

function variables(theme: Theme): string {
  const colours = Object.entries(paletteFor(theme)).map(([name, value]) => `--${name}:${value};`);
  const rule = theme === 'dark' ? 'rgb(190 205 255/4%)' : 'rgb(120 95 40/7%)';
  return `color-scheme:${theme};--rule:${rule};${colours.join('')}`;
}

const accents = HUES.map((hue) => {
  const shades = ['', '-deep', '-soft', '-text'].map((end) => `--accent${end}:var(--${hue}${end})`);
  return `[data-hue=${hue}]{${shades.join(';')}}`;
});

/** The games' palette as CSS variables, so pages and pictures cannot drift apart. Paper is light. */
export const THEME_STYLES = [
  `:root{${variables('light')}--font-sans:${FONTS.sans};--font-mono:${FONTS.mono}}`,
  `@media screen{:root[data-theme=dark]{${variables('dark')}}}`,
  `@media screen and (prefers-color-scheme:dark){:root:not([data-theme]){${variables('dark')}}}`,
  ...accents,
].join('');

/** Runs before the first paint, so that the wrong theme never flashes. */
export const THEME_SCRIPT = `{
const root = document.documentElement.dataset;
let theme;
try { theme = localStorage.getItem('tgl:setting:theme'); } catch {}
const dark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
root.theme = dark ? 'dark' : 'light';
root.scripts = '';
}`;
