// en: Join 'Go, ' and the name with +.
// zh: 用 + 把 'Go, ' 和 name 连起来。
export function cheer(name: string): string {
  return 'Go, ';
}
