import { near, seen, type Check, type Drawn, type Play } from '#authoring/program.ts';

/** The shapes that one more call adds to the picture. */
function plant(game: Play, x: number): Drawn[] {
  const before = game.shapes().length;
  game.call('tree', x);
  return game.shapes().slice(before);
}

export const checks: Check[] = [
  {
    about: { en: '`tree(x)` draws a whole tree at `x`', zh: '`tree(x)` 在 `x` 画出一整棵树' },
    play(start) {
      const [first, second] = [plant(start(), 40), plant(start(), 440)];
      if (first.length < 2)
        return seen(
          'no-tree',
          'Calling `tree` does not add a trunk and a top to the picture. Both lines belong between its curly brackets, and `background` does not.',
          '调用 `tree` 没有给画面添上树干和树冠。这两行都要写在它的花括号里，`background` 不要写进去。',
        );
      const stuck = first.filter(({ x }, at) => !near(second[at]?.x - x, 400)).length;
      if (stuck === 0) return undefined;
      return seen(
        'ignores-x',
        `The checks called \`tree(40)\` and \`tree(440)\`. ${stuck} of the tree’s shapes did not move with \`x\`.`,
        `检查分别调用了 \`tree(40)\` 和 \`tree(440)\`，有 ${stuck} 个图形没有跟着 \`x\` 走。`,
      );
    },
  },
  {
    about: { en: 'There are three trees', zh: '画里有三棵树' },
    play(start) {
      const [part] = plant(start(), 40);
      const alike = start()
        .shapes(part?.kind)
        .filter(({ colour }) => colour === part?.colour);
      const count = new Set(alike.map(({ x }) => x)).size;
      if (count >= 3) return undefined;
      return seen(
        'too-few',
        `Trees in different places: ${count}. Declaring a function draws nothing. Each call, such as \`tree(100);\`, draws one.`,
        `位置不同的树有 ${count} 棵。只声明函数，什么也不会画；每调用一次，比如 \`tree(100);\`，才画一棵。`,
      );
    },
  },
];
