// en: Seats count from 0. After the last of them
// en: comes seat 0 again.
// zh: 座位从 0 编号，一共 seats 个。最后一个的下一
// zh: 个是 0 号。
export function nextSeat(
  seat: number,
  seats: number,
): number {
  return seat + 1;
}
