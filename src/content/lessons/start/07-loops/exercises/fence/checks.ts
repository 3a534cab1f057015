import { seen, type Check } from '#authoring/program.ts';

export const checks: Check[] = [400, 200, 480].map((width) => ({
  about: { en: `A fence ${width} wide`, zh: `宽 ${width} 的栅栏` },
  play(start) {
    const game = start({ set: { width } });
    const places = [
      ...new Map(
        game
          .shapes('rect')
          .filter((post) => post.width <= 40)
          .map(({ centre }) => [centre.x, centre]),
      ).values(),
    ];
    const colours = places.map(({ x, y }) => game.colourAt(x, y));
    if (places.length !== width / 40)
      return seen(
        'wrong-count',
        `This fence has ${places.length} posts, and needs ${width / 40}.`,
        `这道栅栏有 ${places.length} 根，应该有 ${width / 40} 根。`,
      );
    const same = colours.findIndex((colour, n) => colour === colours[n + 1]);
    if (same === -1) return undefined;
    return seen(
      'same-colour',
      `Posts ${same} and ${same + 1}, counting from 0, are the same colour. Even and odd posts should differ.`,
      `从 0 数起，第 ${same} 根和第 ${same + 1} 根颜色相同。偶数号和奇数号的颜色应该不同。`,
    );
  },
}));
