// All the words about whole programs, gathered so that they load together, on demand.
export { explainRefusal } from '../explain-refusal.ts';
export { findDoubt } from './doubts.ts';
export { explainProgramFault } from './explain-program-fault.ts';
