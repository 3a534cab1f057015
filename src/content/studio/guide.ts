import type { Words } from '#common/words.ts';
import type { Hook } from '#kit/names.ts';

/** A few lines, sorted by where in a program they belong. Each works in any program, even none. */
export interface Example extends Partial<Record<Hook, string>> {
  /** Above the functions. */
  top?: string;
  /** Inside `draw` if there is one, and else by itself. */
  shape?: string;
  /** Whether it must come before all other drawing. */
  isFirst?: boolean;
}

interface Entry {
  heading: string;
  about: Words;
  example: Example;
  /** The signatures that the editor knows, with `about` as their help. */
  declares?: string[];
}

export interface Section {
  title: Words;
  entries: Entry[];
}

const SPRITE_EXAMPLE = {
  top: 'const FACE = `\n  .yyy.\n  ykyky\n  yyyyy\n  .yry.\n`;',
  shape: 'sprite(FACE, 320, 60, 12);',
};

const drawing: Entry[] = [
  {
    heading: 'background(colour)',
    declares: ['background(colour: string): void'],
    about: {
      en: "Covers the stage. A colour is a name like `'teal'`, or a code like `'#ff8800'`.",
      zh: "把整个舞台涂满。颜色可以写英文名，如 `'teal'`，也可以写 `'#ff8800'`。",
    },
    example: { shape: "background('skyblue');", isFirst: true },
  },
  {
    heading: 'rect(x, y, width, height, colour)',
    declares: ['rect(x: number, y: number, width: number, height: number, colour?: string): void'],
    about: {
      en: 'A rectangle, from its top left corner.',
      zh: '画长方形：左上角的位置、宽、高、颜色。',
    },
    example: { shape: "rect(20, 140, 12, 80, 'red');" },
  },
  {
    heading: 'circle(x, y, radius, colour)',
    declares: ['circle(x: number, y: number, radius: number, colour?: string): void'],
    about: { en: 'A circle, from its centre.', zh: '画圆：圆心的位置、半径、颜色。' },
    example: { shape: "circle(240, 180, 30, 'gold');" },
  },
  {
    heading: 'line(x1, y1, x2, y2, colour)',
    declares: [
      'line(x1: number, y1: number, x2: number, y2: number, colour?: string, thickness?: number): void',
    ],
    about: {
      en: 'A line between two points. A sixth value is its thickness.',
      zh: '在两点之间画线。再加一个数就是线的粗细。',
    },
    example: { shape: "line(0, 300, 480, 300, 'teal');" },
  },
  {
    heading: 'text(value, x, y, colour, size)',
    declares: [
      "text(value: unknown, x: number, y: number, colour?: string, size?: number, align?: 'left' | 'center' | 'right'): void",
    ],
    about: {
      en: "Words or a number, from the top left. Add `'center'` to centre it on `x`.",
      zh: "写字或写数，从左上角写起。最后加上 `'center'`，就以 `x` 为中心。",
    },
    example: { shape: "text('Hi!', 20, 20, 'blue', 32);" },
  },
  {
    heading: 'sprite(art, x, y, scale)',
    declares: ['sprite(art: string, x: number, y: number, scale?: number): void'],
    about: {
      en: 'A picture made of letters, one for each colour. `.` is clear. “Paint” edits it.',
      zh: '用字母拼成的图，一个字母一种颜色，`.` 是透明。点“像素画”可以直接涂。',
    },
    example: SPRITE_EXAMPLE,
  },
  {
    heading: 'stage(width, height)',
    declares: ['stage(width: number, height: number): void'],
    about: {
      en: 'Gives the stage another size, and wipes it.',
      zh: '改变舞台的宽和高，同时把它清空。',
    },
    example: { top: 'stage(400, 400);', isFirst: true },
  },
];

const playing: Entry[] = [
  {
    heading: 'function update(), function draw()',
    about: {
      en: 'You write these two. They are called 60 times a second: `update` to change things, then `draw` to show them.',
      zh: '这两个函数由你来写，每秒会被调用 60 次：先用 `update` 改变状态，再用 `draw` 画出来。',
    },
    example: {
      top: 'let ballX = 0;',
      update: 'ballX += 2;',
      draw: "circle(ballX, 90, 10, 'red');",
    },
  },
  {
    heading: 'keyDown(key)',
    declares: ['keyDown(key: string): boolean'],
    about: {
      en: "Is this key held down? Keys: `'ArrowUp'`, `'ArrowDown'`, `'ArrowLeft'`, `'ArrowRight'`, `' '`, `'Enter'`, `'a'`, `'1'` and so on.",
      zh: "这个键正被按着吗？方向键是 `'ArrowUp'` `'ArrowDown'` `'ArrowLeft'` `'ArrowRight'`，空格是 `' '`，回车是 `'Enter'`，还有 `'a'` 和 `'1'` 等。",
    },
    example: {
      top: 'let batY = 140;',
      update: "if (keyDown('w')) batY -= 4;\nif (keyDown('s')) batY += 4;",
      draw: 'rect(450, batY, 12, 80);',
    },
  },
  {
    heading: 'function onKey(key)',
    about: { en: 'Called once for each press.', zh: '每按下一个键，就被调用一次。' },
    example: { onKey: "if (key === ' ') restart();" },
  },
  {
    heading: 'function onTap(x, y)',
    about: { en: 'Called for each click or tap.', zh: '每点一下舞台，就被调用一次。' },
    example: { onTap: 'console.log(x, y);' },
  },
  {
    heading: 'pointer()',
    declares: ['pointer(): { x: number; y: number; down: boolean }'],
    about: {
      en: 'Gives the mouse’s or finger’s `x` and `y`, and whether it is `down`.',
      zh: '给出鼠标或手指的 `x`、`y`，以及是否按着（`down`）。',
    },
    example: { draw: 'circle(pointer().x, 330, 9);' },
  },
  {
    heading: 'restart()',
    declares: ['restart(): void'],
    about: {
      en: 'When this frame ends, your code starts again from the top.',
      zh: '这一帧结束后，代码从头再来一遍。',
    },
    example: { update: "if (keyDown('r')) restart();" },
  },
];

const extras: Entry[] = [
  {
    heading: 'randomInt(low, high)',
    declares: ['randomInt(low: number, high: number): number'],
    about: {
      en: 'A whole number by chance, with both ends included.',
      zh: '随机给出一个整数，两头的数都可能取到。',
    },
    example: { top: 'const die = randomInt(1, 6);', shape: 'text(die, 440, 20);' },
  },
  {
    heading: 'setInterval(action, ms)',
    declares: [
      'setInterval<Values extends unknown[]>(action: (...values: Values) => void, ms?: number, ...values: Values): number',
      'setTimeout<Values extends unknown[]>(action: (...values: Values) => void, ms?: number, ...values: Values): number',
      'clearInterval(id: number | undefined): void',
      'clearTimeout(id: number | undefined): void',
    ],
    about: {
      en: '`setInterval` does something again and again, and `setTimeout` once. 1000 ms is a second. To stop one, give what it returned to `clearInterval`.',
      zh: '`setInterval` 每隔一段时间做一次，`setTimeout` 只做一次。1000 毫秒是一秒。把它的返回值交给 `clearInterval` 就能停下。',
    },
    example: {
      top: 'let time = 0;\nsetInterval(() => time++, 1000);',
      draw: 'text(time, 240, 20);',
    },
  },
  {
    heading: 'tone(hertz, ms)',
    declares: ['tone(hertz: number, ms: number): void'],
    about: { en: 'A beep. More hertz is higher.', zh: '响一声。赫兹数越大，声音越高。' },
    example: { top: 'tone(440, 200);' },
  },
  {
    heading: 'tune(notes)',
    declares: ['tune(notes: string, ms?: number): void'],
    about: { en: 'Notes in turn. `-` is a rest.', zh: '依次奏出几个音。`-` 是休止。' },
    example: { top: "tune('C4 E4 G4 - C5');" },
  },
  {
    heading: 'save(name, value), load(name)',
    declares: [
      'save(name: string, value: unknown): void',
      'load<Value = number>(name: string): Value | undefined',
    ],
    about: {
      en: '`save` keeps a value for next time, and `load` gets it back. `?? 0` stands in until there is one.',
      zh: '`save` 把一个值存到下次，`load` 把它取回来。还没存过时，用 `?? 0` 顶上。',
    },
    example: {
      top: "const plays = load('plays') ?? 0;\nsave('plays', plays + 1);",
      shape: 'text(plays, 20, 320);',
    },
  },
];

const language: Entry[] = [
  {
    heading: 'if, &&, ||',
    about: {
      en: 'Does something only when a test is true: `<`, `>`, `===`. `&&` is “and”, and `||` is “or”. This bounces.',
      zh: '条件成立才执行，比较用 `<`、`>`、`===`。`&&` 是“并且”，`||` 是“或者”。下面这段会来回弹。',
    },
    example: {
      top: 'let dotY = 100;\nlet speed = 3;',
      update: 'dotY += speed;\nif (dotY < 0 || dotY > 360) {\n  speed = -speed;\n}',
      draw: 'circle(120, dotY, 8);',
    },
  },
  {
    heading: 'for, [ ]',
    about: {
      en: 'Square brackets make a list, and `for` goes through it.',
      zh: '方括号括起来的是数组，`for` 把里面的每一项过一遍。',
    },
    example: { shape: 'for (const x of [60, 90, 120]) {\n  rect(x, 250, 20, 20);\n}' },
  },
  {
    heading: 'console.log(value)',
    about: { en: 'Prints under your code.', zh: '把一个值显示在代码下面。' },
    example: { top: 'console.log(6 * 7);' },
  },
];

/** The one page that lists the whole kit. The editor's help is made from it too. */
export const GUIDE: Section[] = [
  { title: { en: 'Draw', zh: '画画' }, entries: drawing },
  { title: { en: 'Move and play', zh: '动起来，玩起来' }, entries: playing },
  { title: { en: 'Chance, time, sound', zh: '随机、时间和声音' }, entries: extras },
  { title: { en: 'A little TypeScript', zh: '一点 TypeScript' }, entries: language },
];
