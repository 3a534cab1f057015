import { asCode } from '#common/values.ts';
import type { Words } from '#common/words.ts';
import { isColour } from '#kit/colours.ts';
import { ALIGNS } from '#kit/drawing.ts';
import { MAX_SPRITE_SIDE, MAX_STAGE_SIDE } from '#kit/limits.ts';
import { KEYS, type KitFunction } from '#kit/names.ts';
import { isArt, SPRITE_COLOURS } from '#kit/sprite.ts';
import { isTune } from '#kit/tune.ts';
import { BadCall } from '../meter.ts';

/** What one argument must be. */
interface Kind {
  fits(value: unknown): boolean;
  wanted: Words;
}

const MOST_REMEMBERED = 5000;

/** The same few strings come in every frame, and reading them again would slow a replay. */
function remembering(fits: Kind['fits']): Kind['fits'] {
  const known = new Set<unknown>();
  return (value) => {
    if (known.has(value)) return true;
    if (!fits(value)) return false;
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.add(value);
    return true;
  };
}

function isJson(value: unknown): boolean {
  const refuseOdd = (_: string, part: unknown): unknown => {
    const isOddNumber = typeof part === 'number' && !Number.isFinite(part);
    const isOdd = typeof part === 'function' || part instanceof Map || part instanceof Set;
    if (isOdd || isOddNumber) throw new TypeError();
    return part;
  };
  try {
    return JSON.stringify(value, refuseOdd) !== undefined;
  } catch {
    return false;
  }
}

const kind = (fits: Kind['fits'], en: string, zh: string): Kind => ({ fits, wanted: { en, zh } });
const between = (least: number, most: number): Kind =>
  kind(
    (value) => typeof value === 'number' && value >= least && value <= most,
    `a number from ${least} to ${most}`,
    `${least} 到 ${most} 之间的数`,
  );

const LETTERS = Object.keys(SPRITE_COLOURS).join(' ');
const printable = kind(
  (value) => 'toString' in Object(value),
  'a value that can be written as text',
  '一个能写成文字的值',
);
const number = kind(Number.isFinite, 'a number', '一个数');
const whole = kind(Number.isSafeInteger, 'a whole number', '一个整数');
const side = between(1, MAX_STAGE_SIDE);
const ms = between(1, 10_000);
const action = kind((value) => typeof value === 'function', 'a function', '一个函数');
const colour = kind(remembering(isColour), 'a colour', '一种颜色');
const key = kind(
  remembering((value) => KEYS.some((known) => known === value)),
  'the name of a key',
  '一个按键的名字',
);
const align = kind(
  (value) => ALIGNS.some((known) => known === value),
  "`'left'`, `'center'` or `'right'`",
  "`'left'`、`'center'` 或 `'right'`",
);
const art = kind(
  remembering(isArt),
  `rows of \`. ${LETTERS}\`, at most ${MAX_SPRITE_SIDE} by ${MAX_SPRITE_SIDE}`,
  `由 \`. ${LETTERS}\` 排成的几行字（最大 ${MAX_SPRITE_SIDE}×${MAX_SPRITE_SIDE}）`,
);
const notes = kind(
  isTune,
  "notes with spaces between, such as `'C4 F#4 - Bb5'`",
  "用空格隔开的音符，例如 `'C4 F#4 - Bb5'`",
);
// Such a name would be lost on the way to storage.
const name = kind(
  (value) => typeof value === 'string' && !/^(__proto__|prototype|constructor)$/.test(value),
  "a name in quotes, such as `'best'`",
  "一个带引号的名字，例如 `'best'`",
);
const json = kind(
  isJson,
  'a number, a string, `true` or `false`, or an array or object of those',
  '数、字符串、`true` 或 `false`，或者由它们组成的数组或对象',
);

const [x, y] = [number, number];

/** Each function's parameters: those that it needs, then those that may be left out. */
const PARAMETERS: Record<KitFunction, Record<string, Kind>[]> = {
  stage: [{ width: side, height: side }],
  background: [{ colour }],
  rect: [{ x, y, width: number, height: number }, { colour }],
  circle: [{ x, y, radius: number }, { colour }],
  line: [
    { x1: x, y1: y, x2: x, y2: y },
    { colour, thickness: number },
  ],
  text: [
    { value: printable, x, y },
    { colour, size: number, align },
  ],
  sprite: [{ art, x, y }, { scale: number }],
  keyDown: [{ key }],
  pointer: [{}],
  randomInt: [{ low: whole, high: whole }],
  tone: [{ hertz: between(20, 12_000), ms }],
  tune: [{ notes }, { ms }],
  setTimeout: [{ action }, { ms: number }],
  setInterval: [{ action }, { ms: number }],
  clearTimeout: [{}],
  clearInterval: [{}],
  restart: [{}],
  save: [{ name, value: json }],
  load: [{ name }],
};

/** Says that one argument of a call is not what was `wanted`. */
export function badCall(name: KitFunction, args: unknown[], index: number, wanted: Words): BadCall {
  const [needed, optional = {}] = PARAMETERS[name];
  const [count, got] = [args.length, asCode(args[index])];
  const parameters = Object.keys({ ...needed, ...optional }).slice(
    0,
    Math.max(Object.keys(needed).length, count),
  );
  return new BadCall({ name, parameters, count, index, path: '', wanted, got });
}

/** The function, refusing arguments that it cannot use. Extra ones do no harm. */
export function checked(
  name: KitFunction,
  work: (...args: never[]) => unknown,
): (...args: unknown[]) => unknown {
  const [needed, optional = {}] = PARAMETERS[name];
  const kinds = Object.values({ ...needed, ...optional });
  const least = Object.keys(needed).length;
  return (...args) => {
    for (let index = 0; index < kinds.length; index++) {
      const value = args[index];
      const { fits, wanted } = kinds[index];
      const isFit = fits === Number.isFinite ? Number.isFinite(value) : fits(value);
      if (!isFit && (index < least || value !== undefined))
        throw badCall(name, args, index, wanted);
    }
    return work(...(args as never[]));
  };
}
