import type { Mistake, Sign } from '#authoring/exercise.ts';
import { afterLanding } from '#games/aeroplane/rules/after-landing.ts';

type Rule = typeof afterLanding;

/** The rule, but with these `stops` after landing on one of the `positions`. */
const except =
  (positions: number[], stops: Rule): Rule =>
  (position, blockers) =>
    (positions.includes(position) ? stops : afterLanding)(position, blockers);

const stay: Rule = (position) => [position];
const jump: Rule = (position) => [position, position + 4];

/** Rules that stop the flight by another test: from 17, from 13, and from both. */
const blockedWhen = (test: (blockers: number) => boolean): Rule[] =>
  [[17], [13], [13, 17]].map((positions) =>
    except(positions, (position, blockers) => afterLanding(position, test(blockers) ? 2 : 0)),
  );

const JUMPS = [1, 5, 9, 21, 25, 29, 33, 37, 41, 45];

export const mistakes: Mistake<Parameters<Rule>, number[]>[] = [
  {
    id: 'only-13',
    like: except([17, ...JUMPS], stay),
    message: {
      en: 'Only a landing on 13 leads anywhere so far. Add the flight from 17, and then the jump from any other square of the plane’s own colour.',
      zh: '现在只有落在 13 才会继续走。先加上从 17 起飞的情况，再加上落在其他同色格子时的跳格。',
    },
  },
  {
    id: 'no-jump',
    like: except(JUMPS, stay),
    message: {
      en: 'The flights are right, but there is never an ordinary jump. Below 49, a square is the plane’s own colour when `position % 4` is 1, and it jumps 4 further.',
      zh: '飞行都对了，可是普通的跳格一次也没发生。在 49 之前，`position % 4` 是 1 的格子就是自己的颜色，要再往前跳 4 格。',
    },
  },
  ...[except([17], jump), except([13, 17], jump)].map((like) => ({
    id: 'jump-tested-first',
    like,
    message: {
      en: '17 is treated as an ordinary jump, to 21. It is your colour too, so it needs a test of its own, before the one for jumps.',
      zh: '17 被当成了普通的跳格，跳到了 21。它也是你的颜色，所以要单独判断，而且排在跳格前面。',
    },
  })),
  ...[except([49, 53], jump), except([49], jump), except([53], jump)].map((like) => ({
    id: 'jumps-in-lane',
    like,
    message: {
      en: 'The jumps go on too long. 49 and 53 also leave a remainder of 1, but only a position below 49 may jump.',
      zh: '跳格跳过头了。49 和 53 除以 4 也余 1，可是只有小于 49 的位置才能跳。',
    },
  })),
  {
    id: 'landing-left-out',
    like: except(JUMPS, (position) => [position + 4]),
    message: {
      en: 'A jump gives only the square where it ends. The array must begin with `position` itself, since a plane can be shot down there too.',
      zh: '跳格时只返回了跳到的那一格。数组的第一项必须是 `position` 本身，因为在那一格上也可能击落别人。',
    },
  },
  {
    id: 'no-jump-after-flight',
    like: except([17], (position, blockers) => afterLanding(position, blockers).slice(0, 2)),
    message: {
      en: 'The flight from 17 ends on 29. This plane has not used its jump yet, so it goes on to 33.',
      zh: '从 17 飞到 29 就停下了。这架飞机还没跳过，所以还要再跳到 33。',
    },
  },
  ...blockedWhen((blockers) => blockers >= 1).map((like) => ({
    id: 'one-blocks',
    like,
    message: {
      en: 'One plane alone is blocking a flight. It takes at least two, whether the plane landed on 13 or on 17.',
      zh: '只有一架飞机也把飞行线挡住了。不管落在 13 还是 17，都要至少两架才挡得住。',
    },
  })),
  ...[
    ...blockedWhen((blockers) => blockers === 2),
    ...blockedWhen((blockers) => blockers > 2),
    ...blockedWhen(() => false),
  ].map((like) => ({
    id: 'flies-through',
    like,
    message: {
      en: 'Some stacks are flown through. Two, three or four planes all close the line: `blockers >= 2` takes in all three.',
      zh: '有的叠子没能挡住飞机。两架、三架、四架都会封住飞行线，`blockers >= 2` 正好包括这三种情况。',
    },
  })),
];

export const signs: Sign<Parameters<Rule>, number[]>[] = [
  {
    id: 'wrong-first-stop',
    when: (yours, _expected, position) => yours[0] !== position,
    seen: {
      en: 'The array should begin with the square where the plane landed, since it can shoot a plane down there too.',
      zh: '数组的第一项应该是飞机落下的那一格，因为在那里也可能击落别人。',
    },
  },
  {
    id: 'line-closed',
    when: (_yours, expected) => expected.at(-1) === 17,
    seen: {
      en: 'Two or more blockers close the dashed line, so this plane should end on 17.',
      zh: '虚线下有两架或更多飞机，飞行线就封住了，这架飞机应该停在 17。',
    },
  },
  {
    id: 'line-open',
    when: (_yours, expected) => expected.includes(17),
    seen: {
      en: 'With fewer than two blockers, the plane flies from 17 to 29. It then jumps to 33, unless it has jumped already.',
      zh: '虚线下不到两架飞机，就能从 17 飞到 29。如果还没跳过，再跳到 33。',
    },
  },
  {
    id: 'own-colour',
    when: (_yours, expected) => expected.length === 2,
    seen: {
      en: 'This square is the plane’s own colour, so it should jump 4 further, once.',
      zh: '这一格是飞机自己的颜色，应该再往前跳 4 格，只跳一次。',
    },
  },
  {
    id: 'stays',
    when: (_yours, expected) => expected.length === 1,
    seen: {
      en: 'This plane should stay where it landed. Only its own colour gives a jump, and only below 49.',
      zh: '这架飞机应该停在落下的地方。只有落在自己的颜色上，而且位置小于 49，才能跳。',
    },
  },
];
