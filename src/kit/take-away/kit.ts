// en: The kit. It is made from three things that every browser has:
// en: a canvas to draw on, events for keys and clicks, and requestAnimationFrame.
// zh: 工具箱。它只用到了每个浏览器都有的三样工具：
// zh: 用来画画的 canvas、按键和点击的事件，还有 requestAnimationFrame。

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
// en: Two pixels for each of the stage's keep the picture sharp on a big screen.
// zh: 舞台上的 1 个单位用 2 个像素来画，在大屏幕上也清晰。
const ZOOM = 2;

// en: Drawing
// zh: 画画

export function stage(width: number, height: number): void {
  canvas.width = width * ZOOM;
  canvas.height = height * ZOOM;
  pen.scale(ZOOM, ZOOM);
  pen.imageSmoothingEnabled = false;
  pen.textBaseline = 'top';
  pen.lineCap = 'round';
  background('white');
}

export function background(colour: string): void {
  rect(0, 0, canvas.width / ZOOM, canvas.height / ZOOM, colour);
}

export function rect(x: number, y: number, width: number, height: number, colour = 'black'): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

export function circle(x: number, y: number, radius: number, colour = 'black'): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  pen.fill();
}

export function line(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  colour = 'black',
  thickness = 2,
): void {
  if (thickness <= 0) return;
  pen.strokeStyle = colour;
  pen.lineWidth = thickness;
  pen.beginPath();
  pen.moveTo(x1, y1);
  pen.lineTo(x2, y2);
  pen.stroke();
}

export function text(
  value: unknown,
  x: number,
  y: number,
  colour = 'black',
  size = 20,
  align: CanvasTextAlign = 'left',
): void {
  if (size <= 0) return;
  pen.fillStyle = colour;
  pen.font = `${size}px sans-serif`;
  pen.textAlign = align;
  pen.fillText(String(value), x, y);
}

const SPRITE_COLOURS: Record<string, string> = {
  k: 'black',
  e: 'grey',
  w: 'white',
  r: 'red',
  o: 'orange',
  y: 'gold',
  g: 'limegreen',
  c: 'cyan',
  b: 'royalblue',
  p: 'purple',
  m: 'hotpink',
  n: 'saddlebrown',
};

export function sprite(art: string, x: number, y: number, scale = 4): void {
  // en: Each letter is one pixel of a tiny picture, which is then stretched.
  // zh: 每个字母是一张小图上的一个像素，画好再把小图放大。
  const rows = art.trim().split(/\s+/);
  const tiny = document.createElement('canvas');
  tiny.width = Math.max(...rows.map((row) => row.length));
  tiny.height = rows.length;
  const tinyPen = tiny.getContext('2d') as CanvasRenderingContext2D;
  for (let row = 0; row < rows.length; row++) {
    for (let col = 0; col < rows[row].length; col++) {
      tinyPen.fillStyle = SPRITE_COLOURS[rows[row][col]] ?? 'transparent';
      tinyPen.fillRect(col, row, 1, 1);
    }
  }
  pen.drawImage(tiny, x, y, tiny.width * scale, tiny.height * scale);
}

// en: Keys and taps. What happens between two frames waits in a list for the next one.
// zh: 按键和点击。两帧之间发生的事先记在列表里，到下一帧再处理。

const held = new Set<string>();
const buttons = new Set<string>();
let place = { x: 0, y: 0, down: false };
let presses: string[] = [];
let taps: { x: number; y: number }[] = [];

function press(key: string): void {
  if (!held.has(key)) presses.push(key);
  held.add(key);
}

// en: Letters go by their place on the keyboard, so Caps Lock makes no difference.
// zh: 字母按它在键盘上的位置来认，所以不受大小写和输入法影响。
function keyName({ code }: KeyboardEvent): string {
  if (code === 'Space') return ' ';
  if (code === 'Enter' || code.startsWith('Arrow')) return code;
  return /^(Key|Digit|Numpad).$/.test(code) ? code.slice(-1).toLowerCase() : '';
}

window.addEventListener('keydown', (event) => {
  if (!keyName(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  press(keyName(event));
});
window.addEventListener('keyup', (event) => held.delete(keyName(event)));
window.addEventListener('blur', () => held.clear());

function point(event: PointerEvent, down: boolean): void {
  const scale = canvas.width / ZOOM / canvas.clientWidth;
  place = { x: Math.round(event.offsetX * scale), y: Math.round(event.offsetY * scale), down };
}

canvas.addEventListener('pointerdown', (event) => {
  point(event, true);
  taps.push(place);
});
canvas.addEventListener('pointermove', (event) => point(event, place.down));
window.addEventListener('pointerup', () => (place.down = false));

// en: A touch screen gets a button for each key that the game uses.
// zh: 游戏用到哪个键，触摸屏上就有一个对应的按钮。
function addButton(key: string): void {
  if (buttons.has(key)) return;
  buttons.add(key);
  const arrows: Record<string, string> = { Left: '←', Up: '↑', Down: '↓', Right: '→' };
  const button = document.createElement('button');
  button.textContent = arrows[key.slice('Arrow'.length)] ?? key.replace(' ', '␣').toUpperCase();
  button.addEventListener('pointerdown', () => press(key));
  button.addEventListener('pointerup', () => held.delete(key));
  button.addEventListener('pointerleave', () => held.delete(key));
  document.querySelector('nav')?.append(button);
}

export function keyDown(key: string): boolean {
  addButton(key);
  return held.has(key) || presses.includes(key);
}

export function pointer(): { x: number; y: number; down: boolean } {
  return { x: place.x, y: place.y, down: place.down || taps.length > 0 };
}

// en: Chance, sound and saving
// zh: 随机数、声音和保存

export function randomInt(low: number, high: number): number {
  return low + Math.floor(Math.random() * (high - low + 1));
}

let speaker: AudioContext | undefined;

export function tone(hertz: number, ms: number, afterMs = 0): void {
  speaker ??= new AudioContext();
  // en: A browser stays silent until the player has pressed something.
  // zh: 玩家按过键或者点过屏幕之后，浏览器才允许发声。
  if (speaker.state !== 'running') void speaker.resume();
  const start = speaker.currentTime + afterMs / 1000;
  const wave = new OscillatorNode(speaker, { type: 'square', frequency: hertz });
  const volume = new GainNode(speaker);
  volume.gain.setValueAtTime(0.05, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + ms / 1000 + 0.03);
  wave.connect(volume).connect(speaker.destination);
  wave.start(start);
  wave.stop(start + ms / 1000 + 0.03);
}

export function tune(notes: string, ms = 150): void {
  for (const [index, note] of notes.trim().split(/\s+/).entries()) {
    if (note.length < 2) continue;
    // en: A4 is 440 hertz, and each twelve half steps up doubles it.
    // zh: A4 是 440 赫兹，每升高十二个半音，频率翻一倍。
    const shift = note[1] === '#' ? 1 : note[1] === 'b' ? -1 : 0;
    const steps = 12 * Number(note.at(-1)) + 'C.D.EF.G.A.B'.indexOf(note[0]) + shift;
    tone(440 * 2 ** ((steps - 57) / 12), ms, index * ms);
  }
}

export function save(name: string, value: unknown): void {
  localStorage.setItem(`${document.title}: ${name}`, JSON.stringify(value));
}

export function load<Value = number>(name: string): Value | undefined {
  const json = localStorage.getItem(`${document.title}: ${name}`);
  return json === null ? undefined : JSON.parse(json);
}

// en: Time is counted in frames, so the timers wait while the game is hidden.
// zh: 时间按帧来算，所以游戏被切到后台时，定时器也会等着。

type Action = (...values: never[]) => void;

const timers = new Map<number, { action: () => void; due: number; every: number }>();
const openedAt = window.Date.now();
let lastTimer = 0;
let clock = 0;

export const performance = { now: (): number => clock };

export class Date extends window.Date {
  static now = (): number => openedAt + Math.floor(clock);
}

export function setInterval(action: Action, ms = 0, ...values: unknown[]): number {
  const every = Math.max(1, ms);
  timers.set(++lastTimer, {
    action: () => action(...(values as never[])),
    due: clock + every,
    every,
  });
  return lastTimer;
}

export function setTimeout(action: Action, ms = 0, ...values: unknown[]): number {
  const id = setInterval(() => {
    timers.delete(id);
    action(...(values as never[]));
  }, ms);
  return id;
}

export function clearInterval(id: number): void {
  timers.delete(id);
}

export function clearTimeout(id: number): void {
  timers.delete(id);
}

// en: The game loop
// zh: 游戏循环

interface Game {
  update?(): void;
  draw?(): void;
  onKey?(key: string): void;
  onTap?(x: number, y: number): void;
}

const backdrop = document.createElement('canvas');
let running: Game | undefined;

export function restart(): void {
  running = undefined;
}

function begin(start: () => Game): Game {
  timers.clear();
  lastTimer = 0;
  stage(480, 360);
  const game = start();
  // en: What the top level drew is kept, and every frame starts from it.
  // zh: 把最外层代码画的图形存下来，每一帧都从它开始画。
  backdrop.width = canvas.width;
  backdrop.height = canvas.height;
  backdrop.getContext('2d')?.drawImage(canvas, 0, 0);
  return game;
}

function playFrame(game: Game): void {
  if (game.update || game.draw)
    pen.drawImage(backdrop, 0, 0, backdrop.width / ZOOM, backdrop.height / ZOOM);
  for (const key of presses) game.onKey?.(key);
  for (const { x, y } of taps) game.onTap?.(x, y);
  for (const [id, timer] of timers) {
    while (timers.has(id) && timer.due <= clock + 0.001) {
      timer.due += timer.every;
      timer.action();
    }
  }
  game.update?.();
  game.draw?.();
  presses = [];
  taps = [];
}

export function play(start: () => Game, keys: string[]): void {
  let frames = 0;
  let owed = 1.5;
  let last: number | undefined;

  // en: The browser calls this whenever the screen is ready. Screens differ in speed,
  // en: so it works out how many sixtieths of a second have gone by.
  // zh: 屏幕每次准备好，浏览器就调用这个函数。屏幕有快有慢，
  // zh: 所以要算一算过去了几个六十分之一秒。
  function loop(now: number): void {
    owed += (Math.min(now - (last ?? now), 100) * 60) / 1000;
    last = now;
    for (; owed >= 1; owed--) {
      clock = (frames++ * 1000) / 60;
      playFrame((running ??= begin(start)));
    }
    requestAnimationFrame(loop);
  }

  for (const key of keys) addButton(key);
  requestAnimationFrame(loop);
}
