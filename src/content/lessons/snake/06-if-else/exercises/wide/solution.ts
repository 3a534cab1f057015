export function oddOrEven(n: number): 'odd' | 'even' {
  const stripe = Math.floor((n + 1) / 2);
  if (stripe % 2 === 0) {
    return 'even';
  } else {
    return 'odd';
  }
}
