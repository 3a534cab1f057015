import { shorten } from '#common/values.ts';
import { randomIndex, type Random } from '#games/engine/random.ts';
import { isSolidColour } from '#kit/colours.ts';
import { ALIGNS, KINDS } from '#kit/drawing.ts';
import { KIT_FUNCTIONS, type KitFunction } from '#kit/names.ts';
import { rowsOf } from '#kit/sprite.ts';
import { pitchOf, wordsOf } from '#kit/tune.ts';
import type { Meter } from '../meter.ts';
import type { Controls } from './controls.ts';
import { badCall, checked } from './parameters.ts';
import type { Saves } from './saves.ts';
import type { Sketchpad } from './sketchpad.ts';
import type { Sounds } from './sounds.ts';
import type { Timers } from './timers.ts';

/** What the kit's functions act on. */
export interface World {
  pad: Sketchpad;
  timers: Timers;
  sounds: Sounds;
  controls: Controls;
  saves: Saves;
  random: Random;
  /** The game's clock, in milliseconds since the first frame. */
  now: number;
  mustRestart: boolean;
}

type Action = (...values: unknown[]) => void;

const INK = 'black';
const LONGEST_UNTIDIED_ART = 2000;

function functionsFor(
  world: World,
  meter: Meter,
): Record<KitFunction, (...args: never[]) => unknown> {
  const timer =
    (repeats: boolean) =>
    (action: Action, ms = 0, ...values: unknown[]): number =>
      world.timers.add(() => action(...values), world.now, ms, repeats);
  const clearTimer = (id: unknown): void => world.timers.clear(id);

  return {
    stage(width: number, height: number) {
      Object.assign(world.pad, { width, height }).wipe();
    },
    background(colour: string) {
      const { pad } = world;
      if (isSolidColour(colour)) pad.wipe();
      pad.add(KINDS.background, meter.line, colour, 0, 0, pad.width, pad.height);
    },
    rect: (x: number, y: number, width: number, height: number, colour = INK) =>
      world.pad.add(KINDS.rect, meter.line, colour, x, y, width, height),
    circle: (x: number, y: number, radius: number, colour = INK) =>
      world.pad.add(KINDS.circle, meter.line, colour, x, y, radius),
    line: (x1: number, y1: number, x2: number, y2: number, colour = INK, thickness = 2) =>
      world.pad.add(KINDS.line, meter.line, colour, x1, y1, x2, y2, thickness),
    text(value: unknown, x: number, y: number, colour = INK, size = 20, align = ALIGNS[0]) {
      const [side, words] = [ALIGNS.indexOf(align), shorten(String(value))];
      world.pad.add(KINDS.text, meter.line, colour, x, y, size, side, 0, words);
    },
    sprite(art: string, x: number, y: number, scale = 4) {
      world.pad.add(KINDS.sprite, meter.line, '', x, y, scale, 0, 0, tidyArt(art));
    },
    keyDown: (key: string) => world.controls.keyDown(key),
    pointer: () => world.controls.pointer(),
    randomInt(low: number, high: number) {
      if (high >= low) return low + randomIndex(world.random, high - low + 1);
      throw badCall('randomInt', [low, high], 1, {
        en: `at least as large as \`low\` (${low})`,
        zh: `不小于 \`low\`（${low}）的数`,
      });
    },
    tone(hertz: number, ms: number) {
      world.sounds.add(69 + 12 * Math.log2(hertz / 440), world.now, ms);
    },
    tune(notes: string, ms = 150) {
      for (const [index, word] of wordsOf(notes).entries()) {
        const pitch = pitchOf(word);
        if (pitch) world.sounds.add(pitch, world.now + index * ms, ms);
      }
    },
    setTimeout: timer(false),
    setInterval: timer(true),
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
    restart() {
      world.mustRestart = true;
    },
    save: (name: string, value: unknown) => world.saves.save(name, value),
    load: (name: string) => world.saves.load(name),
  };
}

/** Art without its indentation, which has no limit. */
function tidyArt(art: string): string {
  return art.length > LONGEST_UNTIDIED_ART ? rowsOf(art).join('\n') : art;
}

/** The language's own clocks, moved onto the game's. */
function clocksFor(world: World, startedAt: number): Record<string, unknown> {
  const now = (): number => startedAt + Math.floor(world.now);
  return {
    performance: { now: () => world.now },
    Date: class extends Date {
      static now = now;

      constructor(...values: [number] | []) {
        super(...((values.length > 0 ? values : [now()]) as [number]));
      }
    },
  };
}

/** Every name that a program is given. */
export function createKit(world: World, meter: Meter, startedAt: number): Record<string, unknown> {
  const functions = functionsFor(world, meter);
  return {
    ...Object.fromEntries(KIT_FUNCTIONS.map((name) => [name, checked(name, functions[name])])),
    ...clocksFor(world, startedAt),
  };
}
