import type { ResultShape } from '#authoring/result-shape.ts';
import { conform, Mismatch } from './conform.ts';
import type { Rule } from './live-rules.ts';
import { BadCall } from './meter.ts';

export interface Parameter {
  name: string;
  /** Without one, any argument will do. */
  shape?: ResultShape;
}

/**
 * A given function that refuses unfit arguments. Left to itself it would fail further on, or give
 * a wrong result, and the reader would look in the wrong place. Extra arguments do no harm.
 */
export function checkCalls(name: string, given: Rule, parameters: Parameter[]): Rule {
  return (...args) => {
    for (const [index, { shape }] of parameters.entries()) {
      try {
        if (shape) conform(args[index], shape);
      } catch (error) {
        if (!(error instanceof Mismatch)) throw error;
        const names = parameters.map((parameter) => parameter.name);
        throw new BadCall({ ...error, name, parameters: names, count: args.length, index });
      }
    }
    return given(...args);
  };
}
