import type { GameEvent } from '#games/engine/game.ts';
import type { Scene } from '#games/engine/scene.ts';
import type { Note } from '#games/engine/sound.ts';
import type { Connection } from '../protocol/messages.ts';

/** The part of a frame that every game has. */
export interface SessionFrame {
  scene?: Scene;
  sounds: Note[];
  failure?: object;
}

/** Undefined when there is nothing new to show. */
export type Shows<Frame> = Promise<Frame | undefined> | undefined;

/** What the driver needs of a running game, whether the reader wrote one rule or all of it. */
export interface Session<Frame extends SessionFrame = SessionFrame> {
  worker: Connection;
  seed: number;
  readonly timeline: { position: number; end: number } | undefined;
  readonly replaying: boolean;
  open(events?: GameEvent[]): Shows<Frame>;
  redraw(): Shows<Frame>;
  input(events: GameEvent[]): Shows<Frame>;
  release(key: string): Shows<Frame>;
  advance(ticks: number): Shows<Frame>;
  step(ticks: number): Shows<Frame>;
  seek(position: number): Shows<Frame>;
}
