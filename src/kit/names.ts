/** The functions that a program may define, and the kit then calls. */
export const HOOKS = ['update', 'draw', 'onKey', 'onTap'] as const;
export type Hook = (typeof HOOKS)[number];

/** What a program may call. Stored games depend on these names, so none may ever go. */
export const KIT_FUNCTIONS = [
  'stage',
  'background',
  'rect',
  'circle',
  'line',
  'text',
  'sprite',
  'keyDown',
  'pointer',
  'randomInt',
  'tone',
  'tune',
  'setTimeout',
  'setInterval',
  'clearTimeout',
  'clearInterval',
  'restart',
  'save',
  'load',
] as const;
export type KitFunction = (typeof KIT_FUNCTIONS)[number];

/** Every key that a game can be given, in the order of their touch buttons. */
export const KEYS = [
  ...['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'],
  ...'awsdbcefghijklmnopqrtuvxyz1234567890',
  ...[' ', 'Enter'],
];
