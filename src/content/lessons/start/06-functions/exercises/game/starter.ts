export * from '../../../05-keys/exercises/game/solution.ts';
