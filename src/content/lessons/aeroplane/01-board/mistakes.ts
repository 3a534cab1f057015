import type { Mistake, Sign } from '#authoring/exercise.ts';
import { zoneOf } from '#games/aeroplane/rules/zone-of.ts';
import type { Zone } from '#games/aeroplane/types.ts';

/** The rule with other last positions for the ring and the lane. */
const endingAt =
  (ring: number, lane: number) =>
  (position: number): Zone => {
    if (position < 0) return zoneOf(position);
    if (position <= ring) return 'ring';
    return position <= lane ? 'lane' : 'finish';
  };

export const mistakes: Mistake<[position: number], Zone>[] = [
  {
    id: 'all-ring',
    like: (position) => (position === -2 ? 'hangar' : 'ring'),
    message: {
      en: 'Everything outside the hangar is called `ring`. The pad, the lane and the finish each need an answer of their own. Start with the pad, at −1.',
      zh: '出了机库，全都被当成了 `ring`。起飞点、返航线和终点都要有各自的答案。先从起飞点写起，它的位置是 −1。',
    },
  },
  {
    id: 'no-pad',
    like: (position) => (position === -1 ? 'ring' : zoneOf(position)),
    message: {
      en: 'Only the pad is wrong: −1 is called `ring`. It needs a test of its own before the ring’s, because −1 is also less than 49.',
      zh: '只有起飞点不对：−1 被当成了 `ring`。要单独判断它，而且排在环道前面，因为 −1 也小于 49。',
    },
  },
  ...[endingAt(48, 54), endingAt(49, 53), endingAt(48, 53)].map((like) => ({
    id: 'edge-left-out',
    like,
    message: {
      en: 'The last square of a zone has slipped into the next one. The ring ends on 49, and the lane on 54. In a test, `<` leaves the number itself out, and `<=` takes it in.',
      zh: '一个区域的最后一格被算进了下一个区域。环道到 49 为止，返航线到 54 为止。判断时，`<` 不包括那个数本身，`<=` 才包括。',
    },
  })),
  ...[endingAt(50, 54), endingAt(50, 55)].map((like) => ({
    id: 'ring-too-long',
    like,
    message: {
      en: 'The ring is one square too long. It ends on 49, and 50 is already in the home lane.',
      zh: '环道多算了一格。它到 49 为止，50 已经在返航线上了。',
    },
  })),
  {
    id: 'wide-test-first',
    like: endingAt(-1, 54),
    message: {
      en: 'The whole ring is called `lane`. The first test that fits wins, and a ring position is below 55 too, so deal with the ring before the lane.',
      zh: '整条环道都被当成了 `lane`。哪个条件先成立就返回哪个，而环道上的位置也小于 55，所以要先判断环道，再判断返航线。',
    },
  },
  {
    id: 'no-finish',
    like: endingAt(49, 55),
    message: {
      en: 'Only the finish is wrong. The lane ends at 54, and position 55 is a zone of its own.',
      zh: '只有终点不对。返航线到 54 为止，位置 55 自成一个区域。',
    },
  },
];

export const signs: Sign<[position: number], Zone>[] = [
  {
    id: 'before-ring',
    when: (_yours, _expected, position) => position < 0,
    seen: {
      en: 'Two positions come before the ring: −2 is the hangar, and −1 is the take-off pad.',
      zh: '环道前面有两个位置：−2 是机库，−1 是起飞点。',
    },
  },
  {
    id: 'on-ring',
    when: (_yours, expected) => expected === 'ring',
    seen: {
      en: 'This plane is on the ring, which runs from 0 to 49, both included.',
      zh: '这架飞机在环道上。环道从 0 到 49，两头都算。',
    },
  },
  {
    id: 'after-ring',
    when: (_yours, _expected, position) => position > 49,
    seen: {
      en: 'This plane has left the ring. The home lane runs from 50 to 54, and 55 is the finish.',
      zh: '这架飞机已经离开环道了。50 到 54 是返航线，55 是终点。',
    },
  },
];
