import { expect, it } from 'vitest';
import type { School } from '#server/school.ts';
import { isPin } from '#server/secrets.ts';
import { sample } from '../storage/samples.ts';

// The other tests of the server use a quicker hash.
it('knows a PIN that version 1 stored', async () => {
  const school: School = JSON.parse(sample('classes-v1.json'));
  const stored = school.classes[0].pupils[0].pin!;
  expect([await isPin('2468', stored), await isPin('2469', stored)]).toEqual([true, false]);
});
