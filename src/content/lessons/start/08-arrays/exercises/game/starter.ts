export * from '../../../07-loops/exercises/game/solution.ts';
