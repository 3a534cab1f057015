import { frame } from './rules/frame.ts';
import { hueOf } from './rules/hue-of.ts';
import { outcome } from './rules/outcome.ts';
import { startup } from './rules/startup.ts';
import { steer } from './rules/steer.ts';

/** The rules that the game calls. `frame` calls the others. */
export const RULES = { startup, hueOf, steer, frame, outcome };

export type SnakeRules = typeof RULES;
