import { isRecord } from '#common/values.ts';
import type { Shape } from '#games/engine/scene.ts';

// Most shapes of a frame were in the one before. Copying them out of the worker again would take
// much of a slow PC's frame, so each is sent as its index in the last scene.

/** The worker's side. Give it each scene that is sent, in order. */
export function shapePacker(): (shapes: Shape[]) => (Shape | number)[] {
  let indexes = new Map<string, number>();
  return (shapes) => {
    const before = indexes;
    indexes = new Map();
    return shapes.map((shape, index) => {
      const key = JSON.stringify(shape);
      indexes.set(key, index);
      return before.get(key) ?? shape;
    });
  };
}

/** The page's side: puts the shapes back into a reply, which is validated afterwards. */
export function shapeUnpacker(): (output: unknown) => void {
  let before: unknown[] = [];
  return (output) => {
    const scene = isRecord(output) && output.scene;
    if (!isRecord(scene) || !Array.isArray(scene.shapes)) return;
    before = scene.shapes.map((shape) => (typeof shape === 'number' ? before[shape] : shape));
    scene.shapes = before;
  };
}
