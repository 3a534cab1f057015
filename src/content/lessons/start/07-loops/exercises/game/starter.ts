export * from '../../../06-functions/exercises/game/solution.ts';
