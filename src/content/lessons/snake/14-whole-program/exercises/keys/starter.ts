export function onKey(key: string): void {
  // en: Enter starts a new game. Keep any other key.
  // zh: 回车键重新开局；别的键先记下来。
}
