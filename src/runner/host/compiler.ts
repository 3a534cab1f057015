// All that needs the parser, gathered so that it loads as one file.
export { besideProblem, checkCode, checkOn, doubtIn, problemIn } from './check-code.ts';
export { compileAhead, compileOrExplain, compileProgramOrExplain } from './compile-or-explain.ts';
