import * as fc from 'fast-check';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { expect, it, vi } from 'vitest';
import { MAX_CODE_BYTES, MAX_PROGRAM_BYTES } from '#common/limits.ts';
import { isSharedLink } from '#storage/link-mark.ts';
import { LINK_PROBLEMS, packLink, seal, unpackLink, type Shared } from '#storage/link.ts';
import { tidyName } from '#storage/tidy-name.ts';
import { sample } from './samples.ts';

const SEEDED = { seed: 7, numRuns: 500 };
const LINK = sample('link-v1.txt').trim();
const tooLarge = { en: expect.stringContaining('64 kB'), zh: expect.stringContaining('64 kB') };
const PROBLEMS = { ...LINK_PROBLEMS, tooLarge };
const refusal = (name: keyof typeof PROBLEMS) => ({ ok: false, problem: PROBLEMS[name] });

function roundTrip(shared: Shared): unknown {
  const packed = packLink(shared);
  if (!packed.ok) return packed;
  expect(packed.fragment).toMatch(/^share=[\w.-]+[\da-f]$/);
  return unpackLink(packed.fragment);
}

it('carries any code and seed', async () => {
  const code = fc.string({ unit: 'binary', size: 'large' });
  await fc.assert(
    fc.property(fc.record({ code, seed: fc.nat(2 ** 32 - 1) }), (shared) => {
      expect(roundTrip(shared)).toEqual({ ok: true, shared });
    }),
    SEEDED,
  );
});

it('carries 64 kB that does not compress, and not a byte more', async () => {
  const letters = await fc.sample(fc.integer({ min: 0, max: 127 }), {
    seed: 1,
    numRuns: MAX_CODE_BYTES,
  });
  const code = Buffer.from(letters).toString();
  expect(roundTrip({ code })).toEqual({ ok: true, shared: { code } });
  expect(packLink({ code: `${code};` })).toEqual(refusal('tooLarge'));
  expect(packLink({ code: '蛇'.repeat(22_000) })).toEqual(refusal('tooLarge'));
  expect(unpackLink(seal(deflateSync(strToU8(`{}\n${code};`))))).toEqual(refusal('tooLarge'));
});

it('stops unpacking a small link that holds 20 MB', () => {
  const link = seal(deflateSync(strToU8(`{}\n${' '.repeat(20_000_000)}`)));
  const push = vi.spyOn(Inflate.prototype, 'push');
  expect(unpackLink(link)).toEqual(refusal('tooLarge'));
  expect(push.mock.calls.length).toBeLessThan(5);
  push.mockRestore();
});

it('says that a link is cut off, wherever the cut is', () => {
  for (let length = 'share'.length; length < LINK.length; length++) {
    expect(isSharedLink(LINK.slice(0, length))).toBe(true);
    expect(unpackLink(LINK.slice(0, length))).toEqual(refusal('cutOff'));
  }
});

it('never gives other code when a letter has changed', () => {
  for (let at = 'share='.length; at < LINK.length; at++) {
    const changed = LINK.slice(0, at) + (LINK[at] === 'A' ? 'B' : 'A') + LINK.slice(at + 1);
    expect(unpackLink(changed)).toEqual(refusal('damaged'));
  }
});

it.each([
  `${LINK}.`,
  `${LINK})`,
  `${LINK}%E3%80%82`,
  `${LINK}?from=chat`,
  LINK.replace('=', '%3D'),
  `${LINK.slice(0, 70)}%20${LINK.slice(70)}`,
])('opens a link as mail and chat pass it on (%#)', (link) => {
  expect(isSharedLink(link)).toBe(true);
  expect(unpackLink(link)).toEqual(unpackLink(LINK));
});

it('tells a newer link and an anchor from its own', () => {
  expect(unpackLink('share=2.anything')).toEqual(refusal('newer'));
  expect(['', 'shared-types', 'your-turn'].some(isSharedLink)).toBe(false);
});

it('answers any fragment with code or a reason', async () => {
  const details = fc.json().map((line) => deflateSync(strToU8(`${line}\ncode`)));
  const sealed = fc.oneof(fc.uint8Array({ size: 'large' }), details).map(seal);
  const typed = fc.string({ unit: 'binary' }).map((text) => `share=1.${text}`);
  await fc.assert(
    fc.property(fc.oneof(sealed, typed), (fragment) => {
      const reading = unpackLink(fragment);
      if (reading.ok) expect(reading.shared.code).toBe('code');
      else expect(Object.values(LINK_PROBLEMS)).toContain(reading.problem);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

it('carries a whole game of 256 kB with its title, and not a byte more', () => {
  const shared = { code: ';'.repeat(MAX_PROGRAM_BYTES), title: '<b>乒乓</b>' };
  const packed = packLink(shared, MAX_PROGRAM_BYTES);
  const fragment = packed.ok ? packed.fragment : '';
  expect(unpackLink(fragment, MAX_PROGRAM_BYTES)).toEqual({ ok: true, shared });
  expect(unpackLink(fragment)).toEqual(refusal('tooLarge'));
  expect(packLink({ code: `${shared.code};` }, MAX_PROGRAM_BYTES)).toMatchObject({
    problem: { en: expect.stringContaining('256 kB') },
  });
});

it('carries any game, however long its title', async () => {
  const title = fc.string({ unit: 'binary', maxLength: 2000, size: 'max' });
  const game = fc.record({
    code: fc.string({ unit: 'binary', size: 'large' }),
    title,
    from: title,
  });
  await fc.assert(
    fc.property(game, fc.boolean(), (shared, isFull) => {
      const room = isFull ? MAX_PROGRAM_BYTES - Buffer.byteLength(shared.code) : 0;
      const code = shared.code + ';'.repeat(room);
      const packed = packLink({ ...shared, code }, MAX_PROGRAM_BYTES);
      expect(packed.ok && unpackLink(packed.fragment, MAX_PROGRAM_BYTES)).toEqual({
        ok: true,
        shared: { code, title: tidyName(shared.title), from: tidyName(shared.from) },
      });
    }),
    // Shrinking a failure of this size would take minutes.
    { ...SEEDED, numRuns: 100, endOnFailure: true },
  );
});

it('answers a game’s link that has any details with the game or a reason', async () => {
  const field = fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary', size: 'large' }), fc.double());
  const details = fc.record(
    { title: field, seed: fc.oneof(fc.nat(), field), from: field },
    { requiredKeys: [] },
  );
  let opened = 0;
  await fc.assert(
    fc.property(details, (given) => {
      const link = seal(deflateSync(strToU8(`${JSON.stringify(given)}\ncode`)));
      const reading = unpackLink(link, MAX_PROGRAM_BYTES);
      if (!reading.ok) return void expect(reading).toEqual(refusal('damaged'));
      opened++;
      const { code, title = '', seed = 0 } = reading.shared;
      expect([code, title, Number.isSafeInteger(seed)]).toEqual(['code', tidyName(title), true]);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
  expect(opened).toBeGreaterThan(50);
});
