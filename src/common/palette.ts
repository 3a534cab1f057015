export const HUES = ['red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'purple', 'pink'] as const;
export type Hue = (typeof HUES)[number];
export type Theme = 'light' | 'dark';

type Neutral = 'ink' | 'muted' | 'line' | 'shade' | 'paper' | 'card' | 'white' | 'black' | 'grey';

/**
 * A bare hue fills a tile, and takes 'black' text in both themes. `-deep` is that tile's edge,
 * `-soft` a tint behind 'ink' text, and `-text` the hue as readable text.
 */
export type ColourName = Neutral | Hue | `${Hue}-${'deep' | 'soft' | 'text'}`;
export type Colour = ColourName | `${'hsl' | 'rgb'}(${string})` | `#${string}`;

const NEUTRALS: Record<Neutral, Record<Theme, string>> = {
  ink: { light: '#27211c', dark: '#f4eee2' },
  muted: { light: '#544b41', dark: '#c2bcb0' },
  line: { light: '#d8cdb6', dark: '#454a5c' },
  shade: { light: '#efe6d2', dark: '#14161e' },
  paper: { light: '#faf5e8', dark: '#1b1e28' },
  card: { light: '#fffdf7', dark: '#252936' },
  white: { light: '#ffffff', dark: '#ffffff' },
  black: { light: '#1c1713', dark: '#1c1713' },
  grey: { light: '#a5a5a5', dark: '#70747f' },
};

// Tile, edge, tint on light, tint on dark, text on light, text on dark.
const SHADES: Record<Hue, string[]> = {
  red: ['#ff8577', '#c9402f', '#ffdfd8', '#4d2a2c', '#8f1a0e', '#ffb0a6'],
  orange: ['#ffa24a', '#c96a10', '#ffe5c6', '#4a3420', '#763800', '#ffc182'],
  yellow: ['#ffd645', '#b98f00', '#fff1b8', '#453d1c', '#5c4700', '#ffe07a'],
  green: ['#5fcf7c', '#25904a', '#d6f3d8', '#203f2f', '#0d5526', '#8fe6a6'],
  cyan: ['#4fd3e0', '#148fa0', '#d0f3f5', '#1b3e47', '#03515c', '#86e5ee'],
  blue: ['#78b2ff', '#2f6fd0', '#dbe9ff', '#233655', '#144496', '#a9ceff'],
  purple: ['#b99cff', '#7450d4', '#eae0ff', '#372e58', '#5028ad', '#d2bfff'],
  pink: ['#ff94c6', '#cc4488', '#ffdfee', '#4b2940', '#8a1850', '#ffb5d8'],
};

/** Every named colour of a theme. The page's styles are made from these too. */
export function paletteFor(theme: Theme): Record<string, string> {
  const palette: Record<string, string> = {};
  for (const [name, colour] of Object.entries(NEUTRALS)) palette[name] = colour[theme];
  for (const hue of HUES) {
    const [tile, edge, lightTint, darkTint, lightText, darkText] = SHADES[hue];
    palette[hue] = tile;
    palette[`${hue}-deep`] = edge;
    palette[`${hue}-soft`] = theme === 'light' ? lightTint : darkTint;
    palette[`${hue}-text`] = theme === 'light' ? lightText : darkText;
  }
  return palette;
}
