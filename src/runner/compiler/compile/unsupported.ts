export type Unsupported =
  'import' | 'async' | 'eval' | 'enum' | 'namespace' | 'decorator' | 'parameter-property';

/** Thrown for good TypeScript that the lab does not run. */
export class Refusal extends Error {
  readonly feature: Unsupported;
  readonly pos: number;

  constructor(feature: Unsupported, pos: number) {
    super(`Unsupported: ${feature}`);
    this.feature = feature;
    this.pos = pos;
  }
}
