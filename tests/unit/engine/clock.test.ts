import { expect, onTestFinished, test, vi } from 'vitest';
import { startClock, TickCounter } from '#components/game/clock.ts';
import { keyName } from '#components/game/keyboard.ts';
import { seededRandom } from '#games/engine/random.ts';

function ticksIn(seconds: number, hertz: number, speed = 1, jitter = () => 0) {
  const counter = new TickCounter();
  return Array.from({ length: seconds * hertz + 1 }, (_, frame) =>
    counter.ticksAt((frame * 1000) / hertz + jitter(), speed),
  );
}
const sum = (counts: number[]) => counts.reduce((a, b) => a + b);

test.for([30, 60, 75, 144])('ten seconds at %i Hz are 600 ticks', (hertz) => {
  expect(sum(ticksIn(10, hertz))).toBe(600);
  expect(sum(ticksIn(10, hertz, 0.25))).toBe(150);
});

test('a jittery 60 Hz display still gets one tick a frame', () => {
  const random = seededRandom(1);
  expect(new Set(ticksIn(5, 60, 1, () => random() * 2).slice(1))).toEqual(new Set([1]));
});

test('a long stall is not caught up', () => {
  const counter = new TickCounter();
  counter.ticksAt(0, 1);
  expect(counter.ticksAt(60_000, 1)).toBe(6);
});

test.for([
  { late: 1, rest: 3 },
  { late: 12, rest: 0 },
])('a frame that is $late ms late ticks after $rest ms', ({ late, rest }) => {
  vi.useFakeTimers();
  const asked = [];
  vi.stubGlobal('requestAnimationFrame', (frame) => asked.push(frame));
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const tickedAt = [];
  startClock(
    () => 1,
    () => tickedAt.push(performance.now()),
  );
  asked[0](performance.now());
  vi.advanceTimersByTime(17 + late);
  const cameAt = performance.now();
  asked[1](cameAt - late);
  if (rest > 0) vi.advanceTimersByTime(rest);
  expect(tickedAt).toEqual([cameAt + rest]);
  expect(asked).toHaveLength(3);
});

test.for([
  ['Caps Lock', { code: 'KeyW', key: 'W' }, 'w'],
  ['AZERTY', { code: 'KeyW', key: 'z' }, 'w'],
  ['an input method', { code: 'KeyA', key: 'Process' }, 'a'],
  ['an input method', { code: 'Space', key: 'Process' }, ' '],
  ['the number pad', { code: 'Numpad8', key: 'ArrowUp' }, 'ArrowUp'],
] as const)('keys keep their names with %s', ([, event, name]) => {
  expect(keyName(event)).toBe(name);
});
