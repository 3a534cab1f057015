export * from '../lives/solution.ts';
