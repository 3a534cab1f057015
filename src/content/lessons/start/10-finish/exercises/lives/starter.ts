export * from '../score/solution.ts';
