import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  [
    "  if (keyDown('ArrowLeft') && batX > 0) {",
    "  const left =\n    keyDown('ArrowLeft') || keyDown('a');\n  const right =\n    keyDown('ArrowRight') || keyDown('d');\n  if (left && batX > 0) {",
  ],
  ["keyDown('ArrowRight') && batX", 'right && batX'],
];
