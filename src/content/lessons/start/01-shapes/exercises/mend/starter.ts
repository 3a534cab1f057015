import { background, rect } from '#kit/take-away/kit.ts';

// en: Two lines have a slip. Run, and read.
// zh: 有两行写错了。先运行，再读提示。
background('skyblue');
// @ts-expect-error The slip is the task.
circel(400, 70, 40, 'gold');
// @ts-expect-error So is this one.
rect(0, 300, 480, 60, green);
