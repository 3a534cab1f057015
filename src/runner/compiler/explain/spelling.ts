const LONGEST_NAME = 40;

/** Letters added, dropped, changed or swapped with a neighbour to turn `a` into `b`. */
function editsBetween(a: string, b: string): number {
  const table = Array.from({ length: a.length + 1 }, (_, i) => [i]);
  table[0] = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const changed = table[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? table[i - 2][j - 2] + 1 : changed;
      table[i][j] = Math.min(changed, swapped, table[i - 1][j] + 1, table[i][j - 1] + 1);
    }
  }
  return table[a.length][b.length];
}

/** The known name that `name` is most likely a misspelling of. Earlier names win a tie. */
export function closestTo(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  // Any two one-letter names are one edit apart, which says nothing.
  let fewest = name.length < 2 ? 1 : name.length < 6 ? 2 : 3;
  let closest: string | undefined;
  for (const other of known) {
    if (other === name || Math.abs(other.length - name.length) >= fewest) continue;
    const edits = editsBetween(name.toLowerCase(), other.toLowerCase());
    if (edits < fewest) [fewest, closest] = [edits, other];
  }
  return closest;
}

export function differsOnlyInCase(a: string, b: string): boolean {
  return a !== b && a.toLowerCase() === b.toLowerCase();
}
