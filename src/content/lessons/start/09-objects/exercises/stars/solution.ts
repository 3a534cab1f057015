import {
  background,
  circle,
  randomInt,
} from '#kit/take-away/kit.ts';

type Star = { x: number; y: number };
const stars: Star[] = [];

for (let i = 0; i < 40; i++) {
  const x = randomInt(0, 480);
  const y = randomInt(0, 360);
  stars.push({ x: x, y: y });
}

background('black');
for (const star of stars) {
  circle(star.x, star.y, 3, 'white');
}
