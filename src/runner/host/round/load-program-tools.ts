type Compiler = typeof import('../../compiler/program/compile-program.ts');
type Explainer = typeof import('../../compiler/explain/program/explainer.ts');

let compiler: Compiler | undefined;

/** As for a lesson, the editor does not wait for the parser, nor a Run for the words. */
export async function loadProgramCompiler(): Promise<Compiler> {
  return (compiler ??= await import('../../compiler/program/compile-program.ts'));
}

export const loadProgramExplainer = (): Promise<Explainer> =>
  import('../../compiler/explain/program/explainer.ts');
