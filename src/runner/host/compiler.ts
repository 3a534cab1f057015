// All that needs the parser, gathered so that it loads as one file.
export { besideProblem, checkCode, checkOn, problemIn } from './check-code.ts';
export { compileOrExplain } from './compile-or-explain.ts';
export { tryCompile as compile } from '../compiler/compile/try-compile.ts';
