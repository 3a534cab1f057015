import type { Mistake, Sign } from '#authoring/exercise.ts';
import { parseRing } from '#games/aeroplane/rules/parse-ring.ts';
import type { Point } from '#games/engine/types.ts';

/** The rule with other lines read for each square's x and y. Line −1 stands for 0. */
const reading =
  (linesOf: (square: number) => [x: number, y: number]) =>
  (lines: string[]): Point[] =>
    parseRing(lines).map((_, square) => {
      const [x, y] = linesOf(square).map((line) => Number(lines[line] ?? 0));
      return { x, y };
    });

export const mistakes: Mistake<[lines: string[]], Point[]>[] = [
  {
    id: 'x-never-read',
    like: reading((square) => [-1, square]),
    message: {
      en: 'Every x is 0, and every line is taken for a y. Each time round, the loop must read two lines: an x, and then a y.',
      zh: '每个 x 都是 0，每一行都被当成了 y。循环每转一遍，都要读两行：先读 x，再读 y。',
    },
  },
  {
    id: 'x-read-late',
    like: reading((square) => [2 * square - 1, 2 * square]),
    message: {
      en: 'Each square takes its own x for a y, and gets its x from the square before. Read x first, then y, and only then push the point.',
      zh: '每个格子都把自己的 x 当成了 y，x 却是从上一个格子那里拿来的。要先读 x，再读 y，最后才 `push`。',
    },
  },
  {
    id: 'swapped',
    like: reading((square) => [2 * square + 1, 2 * square]),
    message: {
      en: 'x and y have changed places, so the ring runs the wrong way round. The file gives x first.',
      zh: 'x 和 y 读反了，环道的方向也跟着反了。文件里是先 x 后 y。',
    },
  },
  ...[reading((square) => [square, square]), reading((square) => [2 * square, 2 * square])].map(
    (like) => ({
      id: 'same-line',
      like,
      message: {
        en: 'x and y come from the same line. Move on by one line after each read, as `next++` does.',
        zh: 'x 和 y 读的是同一行。每读完一行都要移到下一行，`next++` 做的就是这件事。',
      },
    }),
  ),
  {
    id: 'line-used-twice',
    like: reading((square) => [square, square + 1]),
    message: {
      en: 'Each y is read again as the next square’s x. A square takes two lines, so move on by two for each square.',
      zh: '每个 y 又被当成了下一个格子的 x。一个格子占两行，所以每读一个格子，要往下走两行。',
    },
  },
  {
    id: 'decimals-lost',
    like: (lines) => parseRing(lines.map((line) => String(parseInt(line)))),
    message: {
      en: 'The decimals have been cut off. `Number` keeps them, so long as nothing rounds its answer.',
      zh: '小数部分丢了。用 `Number` 来转换，也不要取整，小数就能保留下来。',
    },
  },
];

export const signs: Sign<[lines: string[]], Point[]>[] = [
  {
    id: 'wrong-count',
    when: (yours, expected) => yours.length !== expected.length,
    seen: {
      en: 'Two lines make one square, so there should be half as many points as lines.',
      zh: '两行才是一个格子，所以点的个数应该是行数的一半。',
    },
  },
  {
    id: 'wrong-point',
    when: () => true,
    seen: {
      en: 'Not every point is where the file puts it. The first two lines are the first square’s x and y, the next two are the second square’s, and so on.',
      zh: '有的点和文件里写的不一样。头两行是第一个格子的 x 和 y，接下来两行是第二个格子的，依此类推。',
    },
  },
];
