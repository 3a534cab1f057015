export * from '../../../08-arrays/exercises/game/solution.ts';
