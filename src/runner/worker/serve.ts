import type { Played } from '../protocol/messages.ts';
import { shapePacker } from '../protocol/repeated-shapes.ts';
import type { WorkerContents } from './contents.ts';
import { listen } from './listen.ts';
import { createService } from './service.ts';

/** Starts the worker of an exercise or a finished game. */
export function serve(contents: WorkerContents): void {
  const packShapes = shapePacker();
  const pack = (output: Partial<Played>): object =>
    output.scene
      ? { ...output, scene: { ...output.scene, shapes: packShapes(output.scene.shapes) } }
      : output;
  listen(createService(contents), { given: contents.slots, pack });
}
