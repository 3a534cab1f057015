/** A listing, made into a program that runs. */
export interface ExampleCode {
  code: string;
  /** The game's own functions that it calls, by name. The reader is not shown them. */
  helpers: Record<string, string>;
}

/** Helpers come last, so that line numbers hold. One that the code declares is left out. */
export function withHelpers(code: string, helpers: ExampleCode['helpers']): string {
  const wanted = Object.entries(helpers).filter(
    ([name]) => !new RegExp(`\\b(function|let|const) ${name}\\b`).test(code),
  );
  return [code, ...wanted.map(([, text]) => text)].join('\n');
}
