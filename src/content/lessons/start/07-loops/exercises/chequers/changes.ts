import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  [
    "      rect(col * 60, y, 58, 18, 'tomato');",
    "      let colour = 'tomato';\n      if ((row + col) % 2 === 0) {\n        colour = 'orange';\n      }\n      rect(col * 60, y, 58, 18, colour);",
  ],
];
