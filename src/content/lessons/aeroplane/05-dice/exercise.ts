import { aWholeNumber, defineExercise } from '#authoring/exercise.ts';
import { PLAYERS } from '#games/aeroplane/match/positions.ts';
import { drawDie } from '#games/aeroplane/output/panel.ts';
import { nextPlayer } from '#games/aeroplane/rules/next-player.ts';
import { text } from '#games/engine/draw.ts';
import { randomIndex } from '#games/engine/random.ts';
import type { Picture } from '#games/engine/scene.ts';
import { cardsPicture } from '../pictures.ts';
import { FOUR_PEOPLE, hasBegun, situation } from '../situation.ts';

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
  generate: (random): [number, number] => [randomIndex(random, 4), 1 + randomIndex(random, 6)],
  drawGiven: (player, roll) => ({
    width: 146,
    height: 108,
    shapes: [...seatPicture(player).shapes, ...drawDie(roll, { x: 124, y: 54 }, 36)],
  }),
  drawResult: seatPicture,
  mistakes: [
    {
      id: 'never-passes',
      like: (player) => player,
      message: {
        en: 'The same player rolls for ever. Unless the roll is a 6, the turn moves on one seat.',
        zh: '永远是同一个人在掷。只要不是 6，就该轮到下一位。',
      },
    },
    {
      id: 'no-extra-roll',
      like: (player) => (player + 1) % 4,
      message: {
        en: 'The turn goes round nicely, but a 6 should earn another roll.',
        zh: '轮流的顺序对了，不过掷出 6 应该再掷一次。',
      },
    },
    {
      id: 'three-seats',
      like: (player, roll) => (roll === 6 ? player : (player + 1) % 3),
      message: {
        en: 'Green never gets a turn. `% 3` gives only 0, 1 or 2; four seats need `% 4`.',
        zh: '绿方永远轮不上。`% 3` 只会得到 0、1、2，四个座位要用 `% 4`。',
      },
    },
  ],
  signs: [
    {
      id: 'fifth-seat',
      when: (yours) => yours === 4,
      seen: {
        en: 'There is no player 4. After 3 comes 0: use `(player + 1) % 4`, brackets and all.',
        zh: '没有 4 号玩家。3 之后是 0：用 `(player + 1) % 4`，括号不能少。',
      },
    },
  ],
});
