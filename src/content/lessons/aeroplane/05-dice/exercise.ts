import { aWholeNumber, defineExercise } from '#authoring/exercise.ts';
import { everyPair, range } from '#authoring/inputs.ts';
import { PLAYERS } from '#games/aeroplane/match/positions.ts';
import { drawDie } from '#games/aeroplane/output/panel.ts';
import { nextPlayer } from '#games/aeroplane/rules/next-player.ts';
import { text } from '#games/engine/draw.ts';
import type { Picture } from '#games/engine/scene.ts';
import { cardsPicture } from '../pictures.ts';
import { FOUR_PEOPLE, hasBegun, situation } from '../situation.ts';
import { mistakes, signs } from './mistakes.ts';

const game = situation({
  seats: FOUR_PEOPLE,
  planes: [[], [4], [], []],
  turn: 3,
  extras: ['counters', 'log'],
  beats: [
    {
      roll: 6,
      cue: {
        en: 'You roll for everyone. Green is about to get a 6.',
        zh: '四方都由你来掷。绿方马上会掷出 6。',
      },
    },
    {
      roll: 3,
      cue: { en: 'After a 6, it should still be Green’s turn.', zh: '掷出 6 以后，应该还是绿方。' },
    },
    {
      roll: 2,
      cue: {
        en: 'After Green, the turn should come round to Red.',
        zh: '绿方之后，应该转回红方。',
      },
    },
    {
      roll: 4,
      cue: {
        en: 'Red could not move, and Yellow should be next.',
        zh: '红方没棋可走，接下来应该是黄方。',
      },
    },
  ],
});

function seatPicture(player: number): Picture {
  if (PLAYERS.includes(player)) return cardsPicture([{ player, detail: `player ${player}` }]);
  const nobody = text(`${player} ?`, { x: 50, y: 54 }, { size: 24, bold: true });
  return { width: 100, height: 108, shapes: [nobody] };
}

export const exercise = defineExercise({
  solution: nextPlayer,
  returns: aWholeNumber,
  scenario: { game, isOver: hasBegun },
  hue: 'red',
  cases: [
    { about: { en: 'Red rolls 3', zh: '红方掷出 3' }, args: [0, 3] },
    { about: { en: 'Yellow rolls 6', zh: '黄方掷出 6' }, args: [1, 6] },
    { about: { en: 'Cyan rolls 5', zh: '青方掷出 5' }, args: [2, 5] },
    { about: { en: 'Green, the last seat, rolls 1', zh: '最后一位绿方掷出 1' }, args: [3, 1] },
    { about: { en: 'Green rolls 6', zh: '绿方掷出 6' }, args: [3, 6] },
  ],
  everyInput: () => everyPair(PLAYERS, range(1, 6)),
  drawGiven: (player, roll) => ({
    width: 146,
    height: 108,
    shapes: [...seatPicture(player).shapes, ...drawDie(roll, { x: 124, y: 54 }, 36)],
  }),
  drawResult: seatPicture,
  mistakes,
  signs,
});
