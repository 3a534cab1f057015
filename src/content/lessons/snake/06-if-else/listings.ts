export function cellKind(value: number): string {
  if (value > 0) {
    return 'snake';
  } else {
    return 'empty';
  }
}
