/** Each of the first numbers with each of the second. */
export function everyPair(firsts: number[], seconds: number[]): [number, number][] {
  return firsts.flatMap((first) => seconds.map((second): [number, number] => [first, second]));
}
