import { aWholeNumber, defineExercise, listOf, recordOf } from '#authoring/exercise.ts';
import { PLAYERS } from '#games/aeroplane/match/positions.ts';
import { resetPlayers } from '#games/aeroplane/rules/reset-players.ts';
import type { Player } from '#games/aeroplane/types.ts';
import { place, rect } from '#games/engine/draw.ts';
import { randomIndex, seededRandom, type Random } from '#games/engine/random.ts';
import { situation } from '../situation.ts';
import { LAST_GAME, recordsPicture } from './records.ts';

const CARD = { x: 8, y: 118, width: 368, height: 148 };

const game = situation({
  leftOver: LAST_GAME,
  extras: ['counters'],
  beats: [
    {
      roll: 6,
      cue: {
        en: 'A new game has just begun. Read the records, then roll.',
        zh: '新的一局刚刚开始。先看看记录，再掷骰子。',
      },
    },
  ],
  overlay({ match, step }) {
    if (match.rolls > 0 || step.kind !== 'waiting') return [];
    const records = recordsPicture(match.players, resetPlayers(LAST_GAME));
    const card = rect(CARD, { fill: 'card', stroke: 'ink', lineWidth: 2, radius: 14 });
    return [card, ...place(records, { x: CARD.x + 4, y: CARD.y + 4 }, 0.91)];
  },
});

function junk(random: Random): [Player[]] {
  const some = (most: number): number => 1 + randomIndex(random, most);
  const players = PLAYERS.map(() => ({
    start: some(51),
    streak: some(3),
    kills: some(9),
    losses: some(9),
    pips: some(300),
    planes: PLAYERS.map(() => some(55)),
  }));
  return [players];
}

const whole = aWholeNumber;

export const exercise = defineExercise({
  solution: resetPlayers,
  returns: listOf(
    recordOf({
      start: whole,
      streak: whole,
      kills: whole,
      losses: whole,
      pips: whole,
      planes: listOf(whole),
    }),
  ),
  scenario: { game, bugHunt: true, isOver: () => true },
  hue: 'red',
  cases: [
    { about: { en: 'After a whole game', zh: '刚下完一整局' }, args: [LAST_GAME] },
    {
      about: { en: 'Records that are already clean', zh: '本来就干净的记录' },
      args: [resetPlayers(LAST_GAME)],
    },
    { about: { en: 'Junk in every field', zh: '每个字段都是乱的' }, args: junk(seededRandom(1)) },
  ],
  generate: junk,
  drawGiven: (players) => recordsPicture(players),
  drawResult: (result, other) => recordsPicture(result, other),
  signs: [
    {
      id: 'not-four',
      when: (yours) => yours.length !== 4,
      seen: {
        en: 'There must be exactly four records, for players 0 to 3. Check where the loop starts and stops.',
        zh: '记录必须正好四条，对应 0 到 3 号玩家。检查一下循环从几开始、到几结束。',
      },
    },
    {
      id: 'begins-finished',
      when: (yours) => yours.some((player) => player.planes.includes(55)),
      seen: {
        en: 'These planes begin at 55, the finish. A new game starts with every plane in the hangar.',
        zh: '这些飞机一开局就在 55，也就是终点。新的一局，所有飞机都该在机库里。',
      },
    },
    {
      id: 'not-in-hangar',
      when: (yours) => yours.some((player) => player.planes.some((position) => position !== -2)),
      seen: {
        en: 'The hangar is position −2. Position −1 is the pad, and 0 is already on the ring.',
        zh: '机库的位置是 −2。−1 是起飞点，0 已经在环道上了。',
      },
    },
    {
      id: 'pips-kept',
      when: (yours) => yours.some((player) => player.pips !== 0),
      seen: {
        en: 'The last game’s pips are still there. A line after the loop runs only once, when `p` is 4. Move it inside.',
        zh: '上一局的点数还留着。写在循环后面的语句只执行一次，那时 `p` 已经是 4 了。把它挪进循环里。',
      },
    },
  ],
});
