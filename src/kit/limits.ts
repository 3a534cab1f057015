/** The most that one program may ask of the kit. */
export const KIT_LIMITS = {
  /** In one frame, not counting the background under them. */
  shapes: 10_000,
  /** Sounding, or waiting their turn in a tune. */
  notes: 256,
  /** Waiting or repeating. */
  timers: 1000,
  savedNames: 50,
  /** Of all the names and their values, as JSON. */
  savedCharacters: 10_000,
};
export type KitLimit = keyof typeof KIT_LIMITS;

export const MAX_STAGE_SIDE = 2000;
export const MAX_SPRITE_SIDE = 64;
