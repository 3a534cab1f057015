// All that needs the parser, gathered so that it loads as one file.
export { checkOn, problemIn } from '#runner/check-code.ts';
export { compile } from '#runner/compile/compile.ts';
