import type { PlayedFrame } from '../../protocol/round.ts';

/** A minute of frames, or fewer if they are large. */
const MOST_FRAMES = 3600;
const MOST_BYTES = 24_000_000;

function sizeOf({ drawing, variables }: PlayedFrame): number {
  const characters = drawing.strings.reduce((sum, text) => sum + text.length, variables.length);
  return drawing.shapes.byteLength + 2 * characters;
}

/** The frames shown lately, so that dragging the timeline over them needs no replay. */
export class RecentFrames {
  private readonly frames = new Map<number, PlayedFrame>();
  private bytes = 0;

  get(at: number): PlayedFrame | undefined {
    return this.frames.get(at);
  }

  nearest(at: number): PlayedFrame | undefined {
    const distance = (frame: PlayedFrame): number => Math.abs(frame.at - at);
    return [...this.frames.values()].sort((a, b) => distance(a) - distance(b))[0];
  }

  add(frame: PlayedFrame): void {
    this.remove(frame.at);
    this.frames.set(frame.at, frame);
    this.bytes += sizeOf(frame);
    for (const oldest of this.frames.keys()) {
      if (this.frames.size <= MOST_FRAMES && this.bytes <= MOST_BYTES) break;
      this.remove(oldest);
    }
  }

  forgetAfter(at: number): void {
    for (const later of this.frames.keys()) if (later > at) this.remove(later);
  }

  private remove(at: number): void {
    const frame = this.frames.get(at);
    if (frame) this.bytes -= sizeOf(frame);
    this.frames.delete(at);
  }
}
