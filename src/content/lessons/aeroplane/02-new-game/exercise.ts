import { aWholeNumber, defineExercise, listOf, recordOf } from '#authoring/exercise.ts';
import { PLAYERS } from '#games/aeroplane/match/positions.ts';
import { resetPlayers } from '#games/aeroplane/rules/reset-players.ts';
import type { Player } from '#games/aeroplane/types.ts';
import { place, rect } from '#games/engine/draw.ts';
import { randomIndex, seededRandom, type Random } from '#games/engine/random.ts';
import { situation } from '../situation.ts';
import { mistakes, signs } from './mistakes.ts';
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
    { about: { en: 'Junk in every field', zh: '每个属性都是乱的' }, args: junk(seededRandom(1)) },
  ],
  generate: junk,
  drawGiven: (players) => recordsPicture(players),
  drawResult: (result, other) => recordsPicture(result, other),
  mistakes,
  signs,
});
