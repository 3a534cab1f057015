import { background, rect } from '#kit/take-away/kit.ts';

const before = [60, 120, 90];
// en: Make this a copy.
// zh: 把这里改成复制一份。
const after = before;
after.push(200);

function bars(list: number[], x: number): void {
  for (let i = 0; i < list.length; i++) {
    rect(x + i * 45, 0, 40, list[i], 'teal');
  }
}

background('ivory');
bars(before, 20);
bars(after, 280);
