import NAMED from 'color-name';

export const COLOUR_NAMES = Object.keys(NAMED);

const NUMBER = String.raw`[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?`;
const PART = `(${NUMBER}(%|deg|turn|g?rad)?|none)`;
const whole = (...forms: string[]): RegExp =>
  new RegExp(`^(${forms.join('|').replaceAll('_', String.raw`\s*`)})$`);

// A worker has no CSS parser to ask, so the forms are spelt out. `_` stands for any spaces.
function colourForms(alpha: (mark: string) => string): string[] {
  return [
    String.raw`rgba?\(_${PART}_,_${PART}_,_${PART}_${alpha(',')}\)`,
    String.raw`hsla?\(_${PART}_,_${NUMBER}%_,_${NUMBER}%_${alpha(',')}\)`,
    String.raw`(rgba?|hsla?|hwb|(ok)?(lab|lch))\(_${PART}\s+${PART}\s+${PART}_${alpha('/')}\)`,
  ];
}

const SOLID = whole(String.raw`#([\da-f]{3}){1,2}`, ...colourForms(() => ''));
const MAYBE_CLEAR = whole(
  'transparent',
  String.raw`#([\da-f]{4}){1,2}`,
  String.raw`color(-mix)?\(.*\)`,
  ...colourForms((mark) => `${mark}_${PART}_`),
);
const LONGEST_COLOUR = 100;

/** Whether it is a CSS colour that hides whatever is under it. */
export function isSolidColour(text: string): boolean {
  if (Object.hasOwn(NAMED, text)) return true;
  const tidy = text.trim().toLowerCase();
  return text.length <= LONGEST_COLOUR && (Object.hasOwn(NAMED, tidy) || SOLID.test(tidy));
}

export function isColour(value: unknown): value is string {
  if (typeof value !== 'string' || value.length > LONGEST_COLOUR) return false;
  return isSolidColour(value) || MAYBE_CLEAR.test(value.trim().toLowerCase());
}

/** A colour's name as numbers, since in a picture a name means one of the site's own colours. */
export function asRgb(colour: string): string {
  const tidy = colour.trim().toLowerCase();
  if (tidy === 'transparent') return '#0000';
  return Object.hasOwn(NAMED, tidy) ? `rgb(${NAMED[tidy as keyof typeof NAMED].join()})` : tidy;
}
