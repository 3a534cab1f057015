import type { Mistake, Sign } from '#authoring/exercise.ts';

type Rule = (position: number, roll: number) => number;

/** The rule with another end for a roll that is too big. */
const bouncing =
  (end: (position: number, roll: number, spare: number) => number): Rule =>
  (position, roll) =>
    position + roll > 55 ? end(position, roll, position + roll - 55) : position + roll;

export const mistakes: Mistake<Parameters<Rule>, number>[] = [
  {
    id: 'overshoots',
    like: (position, roll) => position + roll,
    message: {
      en: 'The plane never turns round, and flies past the finish. When the sum is over 55, the spare pips must walk back.',
      zh: '飞机从不掉头，直接冲过了终点。加起来超过 55 时，多出来的点数要往回走。',
    },
  },
  {
    id: 'stops-at-finish',
    like: bouncing(() => 55),
    message: {
      en: 'Any big roll gets home this way. The finish needs an exact roll, and spare pips walk back.',
      zh: '这样只要点数够大就能到终点。终点要求点数正好，多出来的要往回走。',
    },
  },
  {
    id: 'stays-put',
    like: bouncing((position) => position),
    message: {
      en: 'With too big a roll, the plane stays put. Some games do that, but this plane goes up to 55 and then back by the spare pips.',
      zh: '点数太大时，飞机原地不动了。有的棋是这样，飞行棋却是先走到 55，再按多出的点数往回退。',
    },
  },
  ...[bouncing((_position, roll) => 55 - roll), bouncing((position, roll) => position - roll)].map(
    (like) => ({
      id: 'back-from-start',
      like,
      message: {
        en: 'The whole roll is being walked back. Only the spare pips do that: those left over at 55.',
        zh: '整个点数都拿去往回走了。只有走到 55 以后剩下的点数才往回走。',
      },
    }),
  ),
  {
    id: 'turns-too-soon',
    like: bouncing((position, _roll, spare) => position - spare),
    message: {
      en: 'The spare pips are walked back from where the plane began. It reaches 55 first, and walks back from there.',
      zh: '多出的点数是从出发的位置往回退的。飞机要先走到 55，再从那里往回退。',
    },
  },
  {
    id: 'spare-only',
    like: bouncing((_position, _roll, spare) => spare),
    message: {
      en: 'That is the number of spare pips. One step is left: walk them back from 55.',
      zh: '这是多出来的点数。还差一步：从 55 往回退这么多格。',
    },
  },
  {
    id: 'always-bounces',
    like: (position, roll) => 110 - position - roll,
    message: {
      en: 'Every roll is folded back at 55, even one that never gets there. When the sum is 55 or less, it is the answer as it is.',
      zh: '每一步都按“从 55 往回退”来算了，连没走到 55 的也是。加起来不超过 55 时，这个和就是答案。',
    },
  },
];

export const signs: Sign<Parameters<Rule>, number>[] = [
  {
    id: 'plain-move',
    when: (_yours, _expected, position, roll) => position + roll <= 55,
    seen: {
      en: 'This roll does not go past 55, so the plane simply moves forward, one square for each pip.',
      zh: '这一步没有超过 55，掷出几点，飞机就往前走几格。',
    },
  },
  {
    id: 'too-big',
    when: (_yours, _expected, position, roll) => position + roll > 55,
    seen: {
      en: 'This roll is too big to finish. The plane goes up to 55, and then back one square for each spare pip.',
      zh: '这个点数太大，到不了终点。飞机先走到 55，多出几点，就往回退几格。',
    },
  },
];
