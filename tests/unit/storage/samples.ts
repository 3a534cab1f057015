import { readFileSync } from 'node:fs';

/** The files in tests/fixtures are what readers already have. Add to them; never change one. */
export function sample(name: string): string {
  return readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
}
