import { examples, type Exercise } from './exercise.ts';

const STILL_THE_OLD_RULE = {
  en: 'That is still the lesson’s own rule. The challenge asks for a different one.',
  zh: '这还是本课原来的规则，挑战要的是另一种。',
};

/**
 * Another rule for the function of a main exercise. Unless `own` says otherwise, it has the same
 * game, pictures and inputs. The main exercise's messages are left behind: they would not be true.
 */
export function challengeTo<Args extends unknown[], Result, State>(
  main: Exercise<Args, Result, State>,
  own: Partial<Exercise<Args, Result>> & Pick<Exercise<Args, Result>, 'solution'>,
): Exercise<Args, Result> {
  const { returns, scenario, hue, drawGiven, drawResult, everyInput, edges, generate } = main;
  return {
    ...{ returns, hue, drawGiven, drawResult, everyInput, edges, generate },
    scenario: scenario && { ...scenario, bugHunt: false },
    cases: examples(...main.cases.map(({ args }) => args)),
    ...own,
    mistakes: own.mistakes ?? [
      { id: 'old-rule', like: main.solution, message: STILL_THE_OLD_RULE },
    ],
  };
}
