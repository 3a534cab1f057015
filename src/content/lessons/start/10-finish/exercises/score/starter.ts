export * from '../../../09-objects/exercises/game/solution.ts';
