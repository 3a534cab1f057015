// en: Put the lines in order, so that it returns
// en: the bigger number.
// zh: 把代码行排好顺序，让它返回较大的数。
export function bigger(a: number, b: number): number {
  if (a > b) {
    return b;
  } else {
    return a;
  }
}
