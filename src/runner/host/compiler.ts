// All that needs the parser, gathered so that it loads as one file.
export { checkOn, problemIn } from './check-code.ts';
export { compile } from '../compiler/compile.ts';
