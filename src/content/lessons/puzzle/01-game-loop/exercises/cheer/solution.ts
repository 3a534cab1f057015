export function cheer(name: string): string {
  return 'Go, ' + name;
}
