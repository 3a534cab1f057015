/** One line of a class list. */
export interface Listed {
  /** Text, since 007 is not 7. It may be empty. */
  number: string;
  name: string;
}

/** “Li Ming” and “liming” are one name. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().replaceAll(' ', '');
}

/** What to call each pupil: number and name, and a count where those two are not enough. */
export function labelsOf(pupils: Listed[]): string[] {
  const labels = pupils.map(({ number, name }) => `${number} ${name}`.trim());
  const keys = labels.map(nameKey);
  const counts = new Map<string, number>();
  const places = keys.map((key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key));
  return labels.map((label, at) =>
    counts.get(keys[at]) === 1 ? label : `${label} (${places[at]})`,
  );
}
