import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  [
    '  players[turn].pips += roll;\n',
    `  players[turn].pips += roll;
  if (roll === 6) players[turn].streak += 1;
  else players[turn].streak = 0;
  if (players[turn].streak === 3) {
    players[turn].streak = 0;
    turn = (turn + 1) % 4;
    return;
  }
`,
  ],
];
