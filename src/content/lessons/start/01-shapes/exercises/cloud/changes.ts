import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  [
    "rect(0, 300, 480, 60, 'green');",
    "circle(250, 80, 25, 'white');\ncircle(280, 70, 25, 'white');\ncircle(310, 80, 25, 'white');\nrect(0, 300, 480, 60, 'green');",
  ],
];
