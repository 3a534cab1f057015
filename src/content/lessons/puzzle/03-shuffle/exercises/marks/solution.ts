export function takePlaces(draws: number[]): number[] {
  const places = [0, 1, 2, 3];
  const deal: number[] = [];
  for (let i = 0; i < draws.length; i++) {
    if (places[draws[i]] !== -1) {
      deal.push(draws[i]);
      places[draws[i]] = -1;
    }
  }
  return deal;
}
