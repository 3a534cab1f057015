export function jumpFrom(position: number): number[] {
  return [position, position + 4];
}
