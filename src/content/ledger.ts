import type { Label } from '#common/words.ts';

/** Where a construct of the language, or a built-in, is explained. */
interface Entry {
  /** Its lesson in First Steps. If it has none there, the first to explain it in each course. */
  lessons: string[];
  /** What the explanation in each of those lessons says, or shows as code. */
  says: Label;
}

const NO_BRACES = { en: 'needs no curly brackets', zh: '花括号可以省掉' };

/** The constructs that a lesson explains. Each is shown as its own name, unless more is said. */
const FIRST_TAUGHT: Record<string, (string | [construct: string, says: Label])[]> = {
  'start/shapes': [
    ['call', { en: '**call**', zh: '**调用**' }],
    ['number', { en: 'That number', zh: '这个数' }],
    ['string', { en: '**string**', zh: '**字符串**' }],
    ['comment', '`//`'],
    ['background', '`background('],
    ...['circle', 'rect', 'text'],
  ],
  'start/variables': [
    ...['let', 'const', '=', '+', '-', '*', '/', 'console.log'],
    ['brackets', { en: 'brackets come before', zh: '先算括号' }],
  ],
  'start/motion': ['function', ['+=', '`x += 2`'], '-=', ['negative number', '`-3`']],
  'start/decisions': [
    ...['if', 'else', '>', '<', '>=', '<=', '===', '!=='],
    ['minus sign', '`-speedX`'],
  ],
  'start/keys': ['true', 'false', 'keyDown', '!', '&&', '||'],
  'start/functions': [
    ['parameter', { en: '**parameters**', zh: '**参数**' }],
    ['type of a value', '`: number`'],
    'return',
  ],
  'start/loops': ['for', ['++', '`i++`'], 'while', '%'],
  'start/arrays': [
    ['array', { en: '**array**', zh: '**数组**' }],
    ['index', { en: '**index**', zh: '**下标**' }],
    ['array type', '`number[]`'],
    ['spread', '`[...a]`'],
    ...['push', 'length', 'Math.floor'],
  ],
  'start/objects': [
    ['object', { en: '**object**', zh: '**对象**' }],
    ['field', { en: '**field**', zh: '**属性**' }],
    ['for of', '`for (const drop of drops)`'],
    ...['type', 'randomInt'],
  ],
  'start/finish': [['return nothing', '`return;`'], 'tone', 'restart', 'save', 'load', '??'],

  'puzzle/game-loop': [['union type', '`|`'], 'null', ['if without braces', NO_BRACES]],
  'puzzle/shuffle': [
    ['--', '--`'],
    ['function type', '`() => number`'],
  ],
  'puzzle/slide': ['indexOf'],
  'puzzle/solver': [['Math.abs', '`Math.abs']],
  'puzzle/whole-program': ['Math.random', 'tune'],

  'blocks/bounds': [
    ['if without braces', NO_BRACES],
    ['short field', '`{ top, left }`'],
  ],
  'blocks/clear-rows': [
    ['includes', '`includes(0)`'],
    ['--', '--`'],
    ['fill', '.fill(0)`'],
  ],
  'blocks/whole-program': ['tune', 'stage', ['setInterval', '`setInterval(']],

  'snake/if-else': [['union type', '`|`']],
  'snake/else-if': ['Number', 'else if'],
  'snake/whole-program': [
    ['if without braces', NO_BRACES],
    'tune',
    'stage',
    ['setInterval', '`setInterval('],
  ],

  'aeroplane/board': [
    ['if without braces', NO_BRACES],
    ['union type', '`|`'],
  ],
  'aeroplane/new-game': [['object spread', '`{ ...players[p] }`']],
  'aeroplane/ring-file': ['Number'],
  'aeroplane/whole-program': [
    'else if',
    'split',
    'indexOf',
    'tune',
    'stage',
    ['setInterval', '`setInterval('],
  ],
};

/** By the names that `constructsIn` gives. A test holds all the lessons' code to it. */
export const LEDGER: Partial<Record<string, Entry>> = {};

for (const [lesson, constructs] of Object.entries(FIRST_TAUGHT)) {
  for (const construct of constructs) {
    const [name, says] =
      typeof construct === 'string' ? [construct, `\`${construct}\``] : construct;
    (LEDGER[name] ??= { lessons: [], says }).lessons.push(lesson);
  }
}
