import { code, tell, type Message, type Pair } from '../message.ts';

const DRAW: Pair = [
  "The stage is ready to draw on. Call the kit, as in `rect(10, 20, 50, 30, 'red')`, inside `function draw() { … }`.",
  "舞台已经准备好了，直接画就行。在 `function draw() { … }` 里调用工具箱的函数，例如 `rect(10, 20, 50, 30, 'red')`。",
];
const LOOP: Pair = [
  'The kit runs the loop. Write `function update() { … }` and `function draw() { … }`, and it calls them 60 times a second.',
  '循环由工具箱来管。写好 `function update() { … }` 和 `function draw() { … }`，它每秒会调用它们 60 次。',
];
const KEYS: Pair = [
  "Ask `keyDown('ArrowLeft')`, or write `function onKey(key) { … }`. For clicks, write `function onTap(x, y) { … }`.",
  "用 `keyDown('ArrowLeft')` 查看按键，或者写一个 `function onKey(key) { … }`。点击用 `function onTap(x, y) { … }`。",
];
const PAGE: Pair = [
  "A game here has a stage and no web page. Draw with `rect`, `circle` and `text`, and read keys with `keyDown('ArrowLeft')` or `function onKey(key) { … }`.",
  "这里的游戏只有舞台，没有网页。用 `rect`、`circle`、`text` 来画，用 `keyDown('ArrowLeft')` 或 `function onKey(key) { … }` 来读按键。",
];
const write = (line: string): Pair => [`Here, write \`${line}\`.`, `这里要写成 \`${line}\`。`];

/** Names from web pages and other toolkits, with what the kit has in their place. */
const WAYS: [names: string, advice: Pair][] = [
  ['document window', PAGE],
  ['canvas ctx context getContext OffscreenCanvas fillRect drawImage', DRAW],
  ['requestAnimationFrame cancelAnimationFrame frameRate', LOOP],
  ['addEventListener onkeydown onclick prompt confirm input', KEYS],
  ['keyIsDown keyCode keyIsPressed', KEYS],
  ['alert', write("text('You win!', 20, 20)")],
  ['localStorage sessionStorage', write("save('best', score)")],
  ['Audio AudioContext', write('tone(440, 100)')],
  ['Image', write('sprite(art, x, y)')],
  ['Promise sleep wait queueMicrotask', write('setTimeout(action, 1000)')],
  ['createCanvas', write('stage(480, 360)')],
  ['ellipse', write('circle(x, y, radius, colour)')],
  ['mouseX mouseY mouseIsPressed', write('const { x, y, down } = pointer()')],
  ['random crypto', write('randomInt(1, 6)')],
  [
    'fill stroke noFill noStroke',
    [
      "Each shape takes its own colour, as in `rect(10, 20, 50, 30, 'red')`.",
      "颜色直接写在每个图形里，例如 `rect(10, 20, 50, 30, 'red')`。",
    ],
  ],
];

export function kitWayFor(name: string): Message | undefined {
  const [, advice] = WAYS.find(([names]) => names.split(' ').includes(name)) ?? [];
  const what: Pair = [`There is no ${code(name)} here.`, `这里没有 ${code(name)}。`];
  return advice && tell('kit-way', what, advice);
}
