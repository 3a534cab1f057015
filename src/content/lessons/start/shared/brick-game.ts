import { near, seen, type Drawn, type Play, type Start } from '#authoring/program.ts';
import type { Grid, Point } from '#games/engine/types.ts';

export const NO_BALL = seen(
  'no-ball',
  'No circle has its centre at `ballX`, `ballY`. Whatever is drawn before `background` gets covered.',
  '舞台上没有圆心在 `ballX`、`ballY` 的圆。注意，画在 `background` 前面的图形会被盖住。',
);
export const NO_BAT = seen(
  'no-bat',
  'No rectangle near the bottom of the stage has its left edge at `batX`.',
  '舞台底部还没有一个左边正好在 `batX` 的长方形。',
);

export const FULL_WALL: Grid = Array.from({ length: 4 }, () => new Array<number>(8).fill(1));
const SEEDS_TO_TRY = 60;

const placeOf = (game: Play): Point => ({ x: game.number('ballX'), y: game.number('ballY') });

export function ballOf(game: Play): Drawn | undefined {
  const { x, y } = placeOf(game);
  return game.shapes('circle').find(({ centre }) => near(centre.x, x) && near(centre.y, y));
}

export function batOf(game: Play): Drawn | undefined {
  const batX = game.number('batX');
  return game.shapes('rect').find(({ x, y }) => near(x, batX) && y >= 280 && y < 360);
}

/** Where the ball is, frame by frame. */
export function flight(game: Play, frames: number): Point[] {
  return [placeOf(game), ...game.watch(frames, () => placeOf(game))];
}

/** The rectangle that covers the middle of that place in the wall, and of no other. */
export function brickAt(game: Play, row: number, col: number): Drawn | undefined {
  return game
    .shapes('rect')
    .find(({ centre }) => near(centre.x, col * 60 + 30, 12) && near(centre.y, 50 + row * 20, 6));
}

/** The ball flies straight up, and is about to hit the lowest brick in a column. */
export function underBrick(col: number, more: Record<string, unknown> = {}): Start {
  const ball = { ballX: col * 60 + 30, ballY: 140, speedX: 0, speedY: -3 };
  return { set: { ...ball, ...more, rows: 4, cols: 8, bricks: FULL_WALL } };
}

/** Parks the ball in a corner, where it can touch nothing. */
function stillBall(game: Play): void {
  for (const [name, value] of Object.entries({ ballX: 30, ballY: 250, speedX: 0, speedY: 0 }))
    game.assign(name, value);
}

/** Breaks one brick, and gives any new shape that has appeared near it, other than the ball. */
export function prizeAfterHit(game: Play): Drawn | undefined {
  const x = game.number('ballX');
  const there = new Set(game.shapes().map((shape) => JSON.stringify(shape)));
  const isPrize = (shape: Drawn): boolean =>
    shape.kind !== 'text' && near(shape.centre.x, x, 40) && !there.has(JSON.stringify(shape));
  game.wait(12);
  stillBall(game);
  game.wait(20);
  return game.shapes().find(isPrize);
}

/** A game in which a prize has just begun to fall, if chance ever gives one. */
export function firstPrize(
  start: (how: Start) => Play,
  how: Start,
): { game: Play; prize: Drawn } | undefined {
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    const game = start({ ...how, seed });
    const prize = prizeAfterHit(game);
    if (prize) return { game, prize };
  }
  return undefined;
}
