import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  computer: [
    'const PEOPLE = 1;',
    'let turn = 1;',
    "let phase = 'roll';",
    'function rollDie() {',
    "  console.log('rollDie');",
    "  phase = 'choose';",
    '}',
    'function chooseBest() {',
    "  console.log('chooseBest');",
    '  turn = 0;',
    '}',
    '…',
    'setInterval(onTimer, 500);',
  ],
  enemies: [
    'const turn = 0;',
    'function allPieces() {',
    '  return [',
    '    { player: 1, position: 4 },',
    '    { player: 2, position: 4 },',
    '  ];',
    '}',
    '…',
    'console.log(enemiesOn(17));',
    'console.log(enemiesOn(18));',
  ],
};
