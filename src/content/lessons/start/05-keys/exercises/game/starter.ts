export * from '../../../04-decisions/exercises/game/solution.ts';
