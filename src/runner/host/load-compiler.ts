type Compiler = typeof import('./compiler.ts');

let loaded: Compiler | undefined;

/** The parser is most of the lab's weight, so the game and the editor do not wait for it. */
export async function loadCompiler(): Promise<Compiler> {
  // Even a repeated import waits for a new task, and so for the next frame to be drawn.
  return (loaded ??= await import('./compiler.ts'));
}
