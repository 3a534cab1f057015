export * from '../../../03-motion/exercises/game/solution.ts';
