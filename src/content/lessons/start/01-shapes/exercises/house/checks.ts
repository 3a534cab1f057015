import { seen, type Check, type Drawn, type Play } from '#authoring/program.ts';
import { contains } from '#games/engine/draw.ts';

const GRASS = 300;
const NO_HOUSE = seen(
  'no-house',
  'There is no house yet. It is one more `rect`, narrower than the grass.',
  '还没有房子。再画一个 `rect`，要比草地窄。',
);

/** The rectangles that are not grass, largest first. */
function buildings(game: Play): Drawn[] {
  const area = ({ width, height }: Drawn): number => width * height;
  const narrow = game.shapes('rect').filter(({ width }) => width < 440);
  return narrow.sort((a, b) => area(b) - area(a));
}

const stands = ({ y, height }: Drawn): boolean => y < GRASS - 10 && y + height >= GRASS - 5;

export const checks: Check[] = [
  {
    about: { en: 'A house stands on the grass', zh: '草地上有一座房子' },
    play(start) {
      const all = buildings(start());
      if (all.length === 0) return NO_HOUSE;
      const { width } = all[0];
      if (all.some((house) => house.width > width / 2 && stands(house))) return undefined;
      const { y, height } = all[0];
      if (y >= GRASS - 10)
        return seen(
          'sunk',
          `The house is under the ground: its top is at y = ${y}. A rectangle hangs down from its y, so make y smaller.`,
          `房子埋到地下了：它的顶在 y = ${y}。长方形是从 y 往下画的，所以 y 要小一些。`,
        );
      return seen(
        'floats',
        `The house floats. Its y and its height add up to ${y + height}, and the grass begins at 300.`,
        `房子飘在空中。它的 y 加上高是 ${y + height}，而草地在 300。`,
      );
    },
  },
  {
    about: { en: 'The house has a door that can be seen', zh: '房子上有一扇看得见的门' },
    play(start) {
      const game = start();
      const all = buildings(game);
      const pairs = all.flatMap((house, index) =>
        all
          .slice(index + 1)
          .filter(({ centre }) => contains(house, centre))
          .map((door) => ({ house, door })),
      );
      if (all.length === 0) return NO_HOUSE;
      if (pairs.length === 0)
        return seen(
          'no-door',
          'The house has no door. A door is a smaller rectangle, inside the house.',
          '房子还没有门。门是一个小一些的长方形，要画在房子里面。',
        );
      const isSeen = pairs.some(
        ({ house, door }) => game.colourAt(door.centre.x, door.centre.y) !== house.colour,
      );
      if (isSeen) return undefined;
      if (pairs[0].door.colour === pairs[0].house.colour)
        return seen(
          'same-colour',
          'The door is the same colour as the house, so nobody can see it.',
          '门和房子是同一种颜色，看不出来。',
        );
      return seen(
        'door-covered',
        'The house covers its door. Whatever is drawn later goes on top.',
        '门被房子盖住了。后画的图形会盖在先画的上面。',
      );
    },
  },
  {
    about: { en: 'There are words on the stage', zh: '舞台上有一句话' },
    play(start) {
      const words = start()
        .shapes('text')
        .filter(({ text }) => text.trim());
      if (words.some((each) => contains({ x: 0, y: -10, width: 480, height: 365 }, each)))
        return undefined;
      return seen(
        'no-words',
        'No words are on the stage. `text` writes them, at an x under 480 and a y under 360.',
        '舞台上还没有字。用 `text` 来写，x 要小于 480，y 要小于 360。',
      );
    },
  },
];
