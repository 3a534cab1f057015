import { randomInt, text } from '#kit/take-away/kit.ts';

export function fieldsListing(): void {
  // #region fields
  const sun = { x: 360, y: 90, size: 40 };
  console.log(sun.x); // 360
  sun.y += 10;
  // #endregion
}

export function manyListing(): void {
  // #region many
  type Drop = { x: number; y: number };
  const drops: Drop[] = [];
  drops.push({ x: 50, y: 0 });

  for (const drop of drops) {
    drop.y += 2;
  }
  // #endregion
}

export function chanceListing(): void {
  // #region chance
  const die = randomInt(1, 6);

  if (randomInt(1, 3) === 1) {
    text('Lucky!', 20, 20); // zh: '中奖了！'
  }
  // #endregion
}
