function isTrue(x: number): boolean[] {
  return [x > 0 && x < 400, x < 0 || x > 400, !(x > 400)];
}

/** Which of the question's conditions holds. */
export function answer(): number {
  return isTrue(450).indexOf(true);
}
