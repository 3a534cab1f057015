export type Feature =
  'import' | 'async' | 'eval' | 'enum' | 'namespace' | 'decorator' | 'parameter-property';

/** Thrown for good TypeScript that the lab does not run. */
export class UnsupportedFeature extends Error {
  readonly feature: Feature;
  readonly pos: number;

  constructor(feature: Feature, pos: number) {
    super(`Unsupported: ${feature}`);
    this.feature = feature;
    this.pos = pos;
  }
}
