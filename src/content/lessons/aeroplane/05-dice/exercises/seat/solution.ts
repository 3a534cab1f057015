export function nextSeat(
  seat: number,
  seats: number,
): number {
  return (seat + 1) % seats;
}
