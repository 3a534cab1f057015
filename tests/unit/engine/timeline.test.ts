import { expect, test } from 'vitest';
import { MAX_CHARACTERS, MAX_MOMENTS, Timeline } from '#games/engine/timeline.ts';

function timelineOf(count: number, wrongAt = -1, size = 0) {
  const timeline = new Timeline({ state: '0', wrong: wrongAt === 0 });
  for (let at = 1; at <= count; at++) {
    timeline.add({
      event: { type: 'tick' },
      state: String(at).padEnd(size),
      wrong: at === wrongAt,
    });
  }
  return timeline;
}

test('the window is bounded by moments, and by size', () => {
  expect(timelineOf(MAX_MOMENTS + 500).end).toBe(MAX_MOMENTS - 1);
  expect(timelineOf(200, -1, MAX_CHARACTERS / 50).end).toBe(49);
});

test('rewinding keeps the later inputs until a new future begins', () => {
  const timeline = timelineOf(10);
  timeline.seek(4);
  timeline.forgetLaterStates();
  expect([timeline.now.state, timeline.end]).toEqual(['4', 10]);
  timeline.dropUpcoming();
  expect([timeline.upcoming, timeline.end]).toEqual([undefined, 4]);
});

test('a key that was down at the moment gone back to is let go', () => {
  const timeline = timelineOf(0);
  timeline.add({ event: { type: 'press', key: 'a' }, state: '1', wrong: false });
  timeline.add({ event: { type: 'release', key: 'a' }, state: '2', wrong: false });
  timeline.seek(1);
  expect(timeline.dropUpcoming()).toEqual([{ type: 'release', key: 'a' }]);
});

test.for([10, MAX_MOMENTS * 2])('damage is undone even after %i moments', (count) => {
  const timeline = timelineOf(count, 7);
  expect(timeline.undoDamage()).toBe(true);
  expect(timeline.now.state).toBe('6');
});

test.for([3, MAX_MOMENTS * 2])('a game that opened wrong %i moments ago must reopen', (count) => {
  expect(timelineOf(count, 0).undoDamage()).toBe(false);
});
