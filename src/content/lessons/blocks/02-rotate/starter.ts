import type { Grid } from '#games/engine/types.ts';

export function rotate(piece: Grid): Grid {
  // en: A copy of each row, to write into.
  // zh: 把每一行都复制一份，结果写在副本里。
  const turned = [
    [...piece[0]],
    [...piece[1]],
    [...piece[2]],
  ];

  // en: Visit every cell of piece, and put its
  // en: number in its new place in turned.
  // zh: 走遍 piece 的每个格子，
  // zh: 把里面的数放到 turned 的新位置上。

  return turned;
}
