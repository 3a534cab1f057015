/** Ways that readers write `shuffle`, as the body of the function. */

const SWAP = 'const swap = (a, b) => { [deal[a], deal[b]] = [deal[b], deal[a]]; };';
const OPENING = `const deal = [...tiles]; const n = deal.length; ${SWAP}
  const below = (count) => Math.floor(random() * count);`;

/** A method that rearranges `deal`, with `n`, `swap` and `below` at hand. */
const inPlace = (code: string): string => `${OPENING}\n${code}\nreturn deal;`;

const downwards = (pick: string, last = 1): string =>
  `for (let i = n - 1; i >= ${last}; i--) swap(i, ${pick});`;
const swaps = (count: number): string =>
  `for (let k = 0; k < ${count}; k++) swap(below(n), below(n));`;

const FISHER_YATES = downwards('below(i + 1)');
const ANY_PLACE = 'for (let i = 0; i < n; i++) swap(i, below(n));';
const onlyWhen = (condition: string, biased: string): string =>
  inPlace(`if (${condition}) { ${biased} } else { ${FISHER_YATES} }`);
const ROTATION = 'deal.push(...deal.splice(0, below(n)));';

const redraw = (source: string): string => `while (true) {
  const picks = [];
  for (let i = 0; i < tiles.length; i++) picks.push(Math.floor(${source} * tiles.length));
  if (new Set(picks).size === tiles.length) return picks.map((pick) => tiles[pick]);
}`;

export const FAIR: Record<string, string> = {
  'Fisher–Yates downwards': inPlace(FISHER_YATES),
  'Fisher–Yates upwards': inPlace('for (let i = 0; i < n; i++) swap(i, i + below(n - i));'),
  'Fisher–Yates with Math.random': inPlace(downwards('Math.floor(Math.random() * (i + 1))')),
  'drawing from a bag': `const deal = [];
    while (tiles.length) deal.push(tiles.splice(Math.floor(random() * tiles.length), 1)[0]);
    return deal;`,
  'inside-out': `const deal = [];
    tiles.forEach((tile, i) => {
      const j = Math.floor(random() * (i + 1));
      deal[i] = deal[j];
      deal[j] = tile;
    });
    return deal;`,
  'inserting anywhere': `const deal = [];
    for (const tile of tiles) deal.splice(Math.floor(random() * (deal.length + 1)), 0, tile);
    return deal;`,
  'sorting by random keys': `return tiles.map((tile) => ({ tile, key: random() }))
    .sort((a, b) => a.key - b.key).map(({ tile }) => tile);`,
  'the article’s −1 marks': `const deal = [];
    while (deal.length < tiles.length) {
      const pick = Math.floor(random() * 10);
      if (pick >= tiles.length || tiles[pick] === -1) continue;
      deal.push(tiles[pick]);
      tiles[pick] = -1;
    }
    return deal;`,
  'redrawing everything': redraw('random()'),
  'redrawing everything with Math.random': redraw('Math.random()'),
  'one random number for the whole deal': `const deal = [];
    let rest = random();
    while (tiles.length) {
      rest *= tiles.length;
      deal.push(tiles.splice(Math.floor(rest), 1)[0]);
      rest %= 1;
    }
    return deal;`,
  '100 random swaps': inPlace(swaps(100)),
  '500 random swaps': inPlace(swaps(500)),
  'a million idle steps first': inPlace(`for (let k = 0; k < 1e6; k++) {} ${FISHER_YATES}`),
};

/** Each with the kind of unfairness that is measured. */
export const UNFAIR: Record<string, [sign: string | undefined, body: string]> = {
  'no shuffle': ['no-tile-moved', 'return tiles;'],
  reversing: ['uneven-places', 'return tiles.reverse();'],
  'any place, upwards': ['uneven-places', inPlace(ANY_PLACE)],
  'any place, downwards': ['uneven-places', inPlace(downwards('below(n)'))],
  Sattolo: ['none-stayed', inPlace(downwards('below(i)'))],
  'Sattolo upwards': [
    'none-stayed',
    inPlace('for (let i = 0; i < n - 1; i++) swap(i, i + 1 + below(n - i - 1));'),
  ],
  'a random comparator': ['uneven-places', 'return tiles.sort(() => 0.5 - Math.random());'],
  'Math.round': ['uneven-places', inPlace(downwards('Math.round(random() * i)'))],
  'stopping a place early': ['uneven-places', inPlace(downwards('below(i + 1)', 2))],
  'one random number used for every pick': [
    'uneven-places',
    inPlace(`const r = random(); ${downwards('Math.floor(r * (i + 1))')}`),
  ],
  '3 random swaps': ['stays-put', inPlace(swaps(3))],
  '9 random swaps': ['stays-put', inPlace(swaps(9))],
  '15 random swaps': ['stays-put', inPlace(swaps(15))],
  'a random rotation': ['few-orders', inPlace(ROTATION)],
  'a rotation and a flip': ['few-orders', inPlace(`${ROTATION} if (below(2)) deal.reverse();`)],
  'a few fixed orders': [
    'stays-put',
    inPlace('const k = below(3); if (k > 0) deal.reverse(); if (k > 1) swap(0, n - 1);'),
  ],
  'only even orders': [
    'swap-count',
    inPlace(`let odd = false;
      for (let i = n - 1; i > 0; i--) { const j = below(i + 1); swap(i, j); if (j !== i) odd = !odd; }
      if (odd) swap(0, 1);`),
  ],
  '200 swaps, never of a tile with itself': [
    'swap-count',
    inPlace(
      'for (let k = 0; k < 200; k++) { const a = below(n); swap(a, (a + 1 + below(n - 1)) % n); }',
    ),
  ],
  'only solvable deals': [
    'picks-solvable',
    inPlace(`${FISHER_YATES}
      const pairs = deal.flatMap((a, i) => deal.slice(i).filter((b) => b && b < a));
      if (n === 9 && pairs.length % 2) swap(deal.indexOf(1), deal.indexOf(2));`),
  ],
  'a rotation one time in ten': ['neighbours', onlyWhen('below(10) === 0', ROTATION)],
  'any place, only on nine': ['uneven-places', onlyWhen('n === 9', ANY_PLACE)],
  'any place, only on seven': ['uneven-places', onlyWhen('n === 7', ANY_PLACE)],
  'any place, only on four': ['uneven-places', onlyWhen('n === 4', ANY_PLACE)],
  'any place, only on three': ['uneven-places', onlyWhen('n === 3', ANY_PLACE)],
  'a rotation, only on fewer': ['neighbours', onlyWhen('n < 9', ROTATION)],
  'a rotation, only on eight': ['few-orders', onlyWhen('n === 8', ROTATION)],
  'two tiles left alone': ['no-tile-moved', onlyWhen('n === 2', '')],
  'four favourite orders of four, with even places and neighbours': [
    'uneven-orders',
    onlyWhen(
      'n === 4 && below(16) === 0',
      'const k = below(4); return [0, 1, 3, 2].map((place) => tiles[(place + k) % 4]);',
    ),
  ],
  'a tile lost once in a thousand': [
    undefined,
    inPlace(`${FISHER_YATES} if (below(1000) === 0) deal[0] = deal[n - 1];`),
  ],
};
