import {
  background,
  circle,
} from '#kit/take-away/kit.ts';

type Star = { x: number; y: number };
const stars: Star[] = [];

for (let i = 0; i < 40; i++) {
  // en: Choose each star's place by chance.
  // zh: 随机选出每颗星星的位置。
  const x = 240;
  const y = 180;
  stars.push({ x: x, y: y });
}

background('black');
for (const star of stars) {
  circle(star.x, star.y, 3, 'white');
}
