import {
  background,
  randomInt,
  rect,
  restart,
  setInterval,
  sprite,
  text,
  tone,
  tune,
} from '#kit/take-away/kit.ts';

// en: Press Space, or tap, to flap through the gaps.
// zh: 按空格或者点屏幕，扇动翅膀穿过缺口。
const BIRD = `
  ..yyyy..
  .yyyywk.
  wwyyywwo
  wwwyyyoo
  .yyyyyy.
  ..yyyy..
`;
const GAP = 120;
const GRAVITY = 0.25;

let y = 150;
let speed = 0;
let score = 0;
let phase = 'waiting';
let pipes: { x: number; top: number }[] = [];

setInterval(addPipe, 1600);

function addPipe(): void {
  if (phase === 'flying')
    pipes.push({ x: 480, top: randomInt(40, 200) });
}

function flap(): void {
  if (phase === 'crashed') return restart();
  phase = 'flying';
  speed = -4.5;
  tone(520, 50);
}

export function onKey(key: string): void {
  if (key === ' ') flap();
}

export function onTap(): void {
  flap();
}

export function update(): void {
  if (phase !== 'flying') return;
  speed += GRAVITY;
  y += speed;
  if (y < 0 || y > 336) phase = 'crashed';

  for (const pipe of pipes) {
    pipe.x -= 2;
    if (pipe.x === 40) score += 1;
    const isLevel = pipe.x < 122 && pipe.x + 50 > 90;
    const isInGap =
      y > pipe.top && y + 24 < pipe.top + GAP;
    if (isLevel && !isInGap) phase = 'crashed';
  }
  pipes = pipes.filter((pipe) => pipe.x > -50);
  if (phase === 'crashed') tune('E4 C4 A3');
}

export function draw(): void {
  background(
    phase === 'crashed' ? 'slategrey' : 'deepskyblue',
  );
  for (const pipe of pipes) {
    rect(pipe.x, 0, 50, pipe.top, 'seagreen');
    rect(pipe.x, pipe.top + GAP, 50, 360, 'seagreen');
  }
  sprite(BIRD, 90, y);
  text(score, 240, 16, 'white', 40, 'center');
}
