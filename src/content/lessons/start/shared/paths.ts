import type { Drawn, Play } from '#authoring/program.ts';
import type { Point } from '#games/engine/types.ts';

/** Watches the centre of the shape of that kind which moves, or else of the last one drawn. */
export function pathOf(game: Play, kind: Drawn['kind'], frames: number): Point[] {
  const all = [game.shapes(kind), ...game.watch(frames, () => game.shapes(kind))];
  const [first] = all;
  const moving = first.findIndex(({ x, y }, index) =>
    all.some((shapes) => shapes[index]?.x !== x || shapes[index]?.y !== y),
  );
  return all.flatMap((shapes) => shapes.at(moving)?.centre ?? []);
}

/** How far it went in each frame. */
export function stepsOf(path: Point[], axis: 'x' | 'y'): number[] {
  return path.slice(1).map((point, index) => point[axis] - path[index][axis]);
}
