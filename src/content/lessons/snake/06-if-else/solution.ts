export function oddOrEven(n: number): 'odd' | 'even' {
  if (n % 2 === 0) {
    return 'even';
  } else {
    return 'odd';
  }
}
