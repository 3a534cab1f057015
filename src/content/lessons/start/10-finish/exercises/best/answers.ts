import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[["save('best', best)", "save('best', score)"]]],
  wrong: [
    ['plays-on', ['lives === 0 ||', 'lives === 0 &&']],
    ['not-loaded', ["load('best') ?? 0", '0'], ["    save('best', best);\n", '']],
    ['no-default', [' ?? 0', '']],
    ['not-saved', ["    save('best', best);\n", '']],
  ],
};
