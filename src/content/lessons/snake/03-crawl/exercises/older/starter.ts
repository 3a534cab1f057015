// en: A segment gets 1 older, but an empty cell
// en: stays 0. Add an if.
// zh: 蛇身要加 1，空格子还得是 0。补上一个 if。
export function older(value: number): number {
  return value + 1;
}
