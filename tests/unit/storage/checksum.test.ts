import { expect, it } from 'vitest';
import { checksum } from '#common/checksum.ts';

it('is FNV-1a', () => expect(checksum('foobar')).toBe('bf9cf968'));

it('tells apart emoji that share their first half', () => {
  expect(checksum('😀')).not.toBe(checksum('😁'));
});
