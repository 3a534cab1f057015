import { isColour } from '#kit/colours.ts';
import { codeOnly, findLiterals } from '#runner/compiler/compile/scan.ts';
import type { Span } from '../edit.ts';

export interface Tweakable extends Span {
  kind: 'number' | 'colour';
}

/** A minus sign is part of the number, unless there is something before it to take it from. */
const NUMBER = /(?<![\w$.])((?<![\w$)\]'"`]\s*)-)?\d+(\.\d+)?(?![\w$.])/g;

/** The number, or the inside of the colour's quotes, at an offset in one line of code. */
export function tweakableAt(line: string, offset: number): Tweakable | undefined {
  const isHere = (start: number, end: number): boolean => start <= offset && offset <= end;
  for (const { kind, from, to } of findLiterals(line)) {
    const isFound = kind === 'string' && isHere(from - 1, to + 1) && isColour(line.slice(from, to));
    if (isFound) return { kind: 'colour', start: from, end: to };
  }
  for (const { index, 0: text } of codeOnly(line).matchAll(NUMBER)) {
    if (isHere(index, index + text.length))
      return { kind: 'number', start: index, end: index + text.length };
  }
  return undefined;
}

/** The number after a drag of so many pixels. It moves in steps of its own last digit. */
export function dragged(number: string, pixels: number): string {
  const decimals = number.split('.')[1]?.length ?? 0;
  const lastDigits = Math.round(Number(number) * 10 ** decimals);
  // A small number is often a speed, and a large one a place.
  const steps = Math.trunc(pixels / (Math.abs(lastDigits) < 20 ? 8 : 1));
  return ((lastDigits + steps) / 10 ** decimals).toFixed(decimals);
}
