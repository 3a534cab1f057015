import {
  background,
  circle,
  randomInt,
  rect,
  setInterval,
  stage,
  text,
  tune,
} from '#kit/take-away/kit.ts';
import type { Point } from '#games/engine/types.ts';
import type {
  Move,
  Player,
} from '#games/aeroplane/types.ts';
import { zoneOf } from '#games/aeroplane/rules/zone-of.ts';
import { resetPlayers } from '#games/aeroplane/rules/reset-players.ts';
import { parseRing } from '#games/aeroplane/rules/parse-ring.ts';
import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';
import { nextPlayer } from '#games/aeroplane/rules/next-player.ts';
import { afterLanding } from '#games/aeroplane/rules/after-landing.ts';
import { isHit } from '#games/aeroplane/rules/is-hit.ts';
import { advance } from '#games/aeroplane/rules/advance.ts';
import { chooseMove } from '#games/aeroplane/rules/choose-move.ts';

// en: Settings. Change one, and press Run.
// zh: 各项设置。改一改，再点“运行”。
// #region settings
export const TITLE = 'Aeroplane Chess'; // zh: '飞行棋'
// en: The computer plays the other seats.
// zh: 有几个人玩。其余的由电脑来下。
export const PEOPLE = 1;
export const THINK_MS = 500;
export const UNIT = 21;
export const TUNE = 'C5 E5 G5 C6';
// #endregion
export const COLOURS = [
  'tomato',
  'gold',
  'cyan',
  'limegreen',
];
// en: The 52 ring squares: x, y, x, y, and so on.
// zh: 环道上的 52 个格子：x、y、x、y……
export const RING_XY =
  '1.5 5.5 2.5 5 3.5 5 4.5 5.5 5.5 4.5 5 3.5 5 2.5 ' +
  '5.5 1.5 6.5 1 7.5 1 8.5 1 9.5 1 10.5 1 11.5 1.5 12 ' +
  '2.5 12 3.5 11.5 4.5 12.5 5.5 13.5 5 14.5 5 15.5 ' +
  '5.5 16 6.5 16 7.5 16 8.5 16 9.5 16 10.5 15.5 11.5 ' +
  '14.5 12 13.5 12 12.5 11.5 11.5 12.5 12 13.5 12 ' +
  '14.5 11.5 15.5 10.5 16 9.5 16 8.5 16 7.5 16 6.5 16 ' +
  '5.5 15.5 5 14.5 5 13.5 5.5 12.5 4.5 11.5 3.5 12 ' +
  '2.5 12 1.5 11.5 1 10.5 1 9.5 1 8.5 1 7.5 1 6.5';

// en: A plane, and which of its player's four it is.
// zh: 一架飞机，以及它是这一方的第几架。
type Piece = {
  player: number;
  position: number;
  plane: number;
};
// en: A move, worked out but not yet made.
// zh: 已经算好、还没有走的一步棋。
type Plan = { to: number; hits: Piece[] };

export let players: Player[] = [];
export let ring: Point[] = [];
export let turn = 0;
export let roll = 0;
// en: What the game waits for: 'roll', 'choose' or 'won'.
// zh: 'roll' 等掷骰子，'choose' 等选飞机，'won' 已结束。
export let phase = 'roll';

export function initGameData(): void {
  players = [];
  for (let p = 0; p < 4; p++) players.push(blankPlayer());
  players = resetPlayers(players);
  ring = parseRing(RING_XY.split(' '));
  turn = 0;
  roll = 0;
  phase = 'roll';
}

export function blankPlayer(): Player {
  return {
    start: 0,
    streak: 0,
    kills: 0,
    losses: 0,
    pips: 0,
    planes: [-2, -2, -2, -2],
  };
}

// en: Part 1: events.
// zh: 第一组：事件响应。

export function onKey(key: string): void {
  if (key === 'Enter') initGameData();
  if (turn >= PEOPLE) return;
  if (key === ' ' && phase === 'roll') rollDie();
  if (key === '1') choose(0);
  if (key === '2') choose(1);
  if (key === '3') choose(2);
  if (key === '4') choose(3);
}

// #region computer
export function onTimer(): void {
  if (turn < PEOPLE) return;
  if (phase === 'roll') rollDie();
  else if (phase === 'choose') chooseBest();
}
// #endregion

export function rollDie(): void {
  roll = randomInt(1, 6);
  players[turn].pips += roll;
  if (movable().length > 0) phase = 'choose';
  else turn = nextPlayer(turn, roll);
}

export function chooseBest(): void {
  const planes = movable();
  const moves: Move[] = [];
  for (const plane of planes) {
    const plan = planFor(plane);
    const from = players[turn].planes[plane];
    const captures = plan.hits.length;
    moves.push({
      from: from,
      to: plan.to,
      captures: captures,
    });
  }
  choose(planes[chooseMove(moves)]);
}

// en: Moves that plane, if it is time to, and it can go.
// zh: 该选飞机了，而且这架能走，就走这一架。
export function choose(plane: number): void {
  if (phase !== 'choose') return;
  if (movable().indexOf(plane) === -1) return;
  const plan = planFor(plane);
  players[turn].planes[plane] = plan.to;
  if (plan.to === -2) players[turn].losses += 1;
  for (const hit of plan.hits) {
    players[hit.player].planes[hit.plane] = -2;
    players[hit.player].losses += 1;
    players[turn].kills += 1;
  }
  if (planesAt(turn, 55).length === 4) {
    phase = 'won';
    tune(TUNE);
  } else {
    phase = 'roll';
    turn = nextPlayer(turn, roll);
  }
}

// en: Part 2: rules.
// zh: 第二组：规则判断。

// en: The planes that can use this roll.
// zh: 这个点数下，能走的是哪几架。
export function movable(): number[] {
  const planes: number[] = [];
  for (let plane = 0; plane < 4; plane++) {
    const zone = zoneOf(players[turn].planes[plane]);
    const isFree = zone !== 'hangar' || roll === 6;
    if (isFree && zone !== 'finish') planes.push(plane);
  }
  return planes;
}

export function planFor(plane: number): Plan {
  const from = players[turn].planes[plane];
  const plan: Plan = { to: -1, hits: [] };
  if (from === -2) return plan;
  // en: The dashed line crosses the opposite lane.
  // zh: 飞行线从对面一方的返航线上越过。
  const crossed = planesAt((turn + 2) % 4, 52);
  const stops = afterLanding(walk(from), crossed.length);
  for (const stop of stops) {
    if (plan.to === 17 && stop === 29) {
      for (const piece of crossed) plan.hits.push(piece);
    }
    const met = enemiesOn(stop);
    for (const piece of met) plan.hits.push(piece);
    plan.to = stop;
    // en: Landing on a stack brings everyone down.
    // zh: 落在对方的叠子上，双方一起坠落。
    if (met.length > 1)
      return { to: -2, hits: plan.hits };
  }
  return plan;
}

// en: One square for each pip. A stack turns it round.
// zh: 一点走一格；遇到对方的叠子就掉头。
export function walk(from: number): number {
  let position = from;
  let heading = 1;
  let hasTurned = false;
  for (let pip = 1; pip <= roll; pip++) {
    if (!hasTurned) position = advance(from, pip);
    else if (position > -1) position += heading;
    if (enemiesOn(position).length > 1) {
      heading = -heading;
      hasTurned = true;
    }
  }
  return position;
}

export function allPieces(): Piece[] {
  const pieces: Piece[] = [];
  for (let p = 0; p < 4; p++) {
    for (let plane = 0; plane < 4; plane++) {
      const at = players[p].planes[plane];
      pieces.push({
        player: p,
        position: at,
        plane: plane,
      });
    }
  }
  return pieces;
}

export function planesAt(
  player: number,
  at: number,
): Piece[] {
  const found: Piece[] = [];
  for (const piece of allPieces()) {
    if (piece.player === player && piece.position === at)
      found.push(piece);
  }
  return found;
}

// #region enemies
export function enemiesOn(at: number): Piece[] {
  const me = { player: turn, position: at };
  const found: Piece[] = [];
  for (const other of allPieces()) {
    if (isHit(me, other)) found.push(other);
  }
  return found;
}
// #endregion

// en: Part 3: coordinates, and the picture.
// zh: 第三组：坐标换算和绘制。

// en: Red's point, turned into a player's quarter.
// zh: 把红方的一个点，转到某一方那一角。
export function turned(
  x: number,
  y: number,
  by: number,
): Point {
  let point = { x: x, y: y };
  for (let i = 0; i < by; i++) {
    point = { x: 17 - point.y, y: point.x };
  }
  return point;
}

export function pointOf(
  player: number,
  plane: number,
): Point {
  const position = players[player].planes[plane];
  const zone = zoneOf(position);
  if (zone === 'ring')
    return ring[toAbsolute(player, position)];
  if (zone === 'pad') return turned(0.5, 4.5, player);
  if (zone === 'hangar') {
    const x = 1 + 2 * (plane % 2);
    const y = 1 + 2 * Math.floor(plane / 2);
    return turned(x, y, player);
  }
  return turned(position - 47.5, 8.5, player);
}

export function draw(): void {
  background('ivory');
  drawBoard();
  drawPlanes();
  drawLabels();
}

export function drawBoard(): void {
  for (let p = 0; p < 4; p++) {
    const from = ring[toAbsolute(p, 17)];
    const to = ring[toAbsolute(p, 29)];
    for (let i = 0.1; i < 1; i += 0.1) {
      const x = from.x + (to.x - from.x) * i;
      const y = from.y + (to.y - from.y) * i;
      spot({ x: x, y: y }, 0.1, COLOURS[p]);
    }
    spot(turned(2, 2, p), 2, COLOURS[p]);
    spot(turned(0.5, 4.5, p), 0.3, COLOURS[p]);
    for (let x = 2.5; x < 8; x++) {
      spot(turned(x, 8.5, p), 0.35, COLOURS[p]);
    }
  }
  for (let i = 0; i < ring.length; i++) {
    spot(ring[i], 0.35, COLOURS[(i + 3) % 4]);
  }
}

export function drawPlanes(): void {
  for (let player = 0; player < 4; player++) {
    for (let plane = 0; plane < 4; plane++) {
      drawPlane(player, plane, pointOf(player, plane));
    }
  }
}

export function drawPlane(
  p: number,
  plane: number,
  at: Point,
): void {
  // en: A small shift lets a stack show.
  // zh: 稍微错开一点，叠在一起也看得出来。
  const x = at.x * UNIT + plane * 2 - 3;
  const y = at.y * UNIT;
  circle(x, y, UNIT * 0.6, 'black');
  circle(x, y, UNIT * 0.48, COLOURS[p]);
  text(plane + 1, x, y - 7, 'black', 16, 'center');
}

export function spot(
  at: Point,
  size: number,
  colour: string,
): void {
  circle(at.x * UNIT, at.y * UNIT, size * UNIT, colour);
}

export function drawLabels(): void {
  const x = 17 * UNIT + 10;
  text(TITLE, x, 12, 'black', 16);
  rect(x, 50, 60, 60, COLOURS[turn]);
  if (roll > 0) text(roll, x + 18, 62, 'black', 40);
  let words = 'Space: roll'; // zh: '空格键：掷骰子'
  if (phase === 'choose') words = '1 to 4: choose'; // zh: '1 到 4：选飞机'
  if (turn >= PEOPLE) words = 'Thinking…'; // zh: '电脑在想……'
  if (phase === 'won') words = 'The winner!'; // zh: '这一方赢了！'
  text(words, x, 124, 'black', 16);
  text('Hits / losses', x, 180, 'black', 16); // zh: '击落 / 被击落'
  for (let p = 0; p < 4; p++) {
    const y = 208 + p * 26;
    const me = players[p];
    rect(x, y, 18, 18, COLOURS[p]);
    text(me.kills + ' / ' + me.losses, x + 28, y);
  }
  text('Enter: new game', x, 330, 'black', 14); // zh: '回车键：重新开始'
}

// en: From here on: the functions from the lessons.
// zh: 从这里往下，是前面各课的函数。
// #taught

stage(17 * UNIT + 140, 17 * UNIT);
initGameData();
setInterval(onTimer, THINK_MS);
