import type { Exercise, Panel } from '#authoring/exercise.ts';
import { asCode, isRecord } from '#common/values.ts';
import type { Words } from '#common/words.ts';
import { gridPicture } from '#games/engine/draw-grid.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Grid } from '#games/engine/types.ts';
import type { Checks } from '../contents.ts';

const GIVEN: Words = { en: 'Given', zh: '传入的参数' };
const EXPECTED: Words = { en: 'Expected', zh: '应该得到' };
const ONE_RIGHT: Words = { en: 'One right answer', zh: '一种正确答案' };
const YOURS: Words = { en: 'Yours', zh: '你的结果' };

const LONGEST_STRIP = 16;

const isNumbers = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'number');

/** The grid that a value is, or holds. A short list of numbers is a grid of one row. */
function gridIn(value: unknown): Grid | undefined {
  if (isNumbers(value)) return value.length <= LONGEST_STRIP ? [value] : undefined;
  if (Array.isArray(value)) return value.length > 0 && value.every(isNumbers) ? value : undefined;
  return isRecord(value) ? Object.values(value).map(gridIn).find(Boolean) : undefined;
}

/** A lesson's own drawing may not foresee every wrong result; the text is shown then. */
function drawn(draw: () => Picture | undefined): Picture | undefined {
  try {
    return draw();
  } catch {
    return undefined;
  }
}

function usualPicture(exercise: Exercise, value: unknown, other: unknown): Picture | undefined {
  const grid = gridIn(value);
  return grid && gridPicture(grid, exercise.hue ?? 'blue', gridIn(other) ?? grid);
}

export function givenPanels({ exercise, parameters }: Checks, args: unknown[]): Panel[] {
  const data = args.filter((arg) => typeof arg !== 'function');
  if (data.length === 0) return [];
  const picture = drawn(() =>
    exercise.drawGiven
      ? exercise.drawGiven(...args)
      : data.length === 1
        ? usualPicture(exercise, data[0], data[0])
        : undefined,
  );
  const lines = args.flatMap((arg, index) =>
    typeof arg === 'function' ? [] : `${parameters[index]} = ${asCode(arg)}`,
  );
  return [{ label: GIVEN, picture, text: lines.join('\n') }];
}

/** Given, expected and yours. `yours` is left out when the call gave no result. */
export function casePanels(
  checks: Checks,
  args: unknown[],
  expected: unknown,
  yours?: { value: unknown; right: boolean },
): Panel[] {
  const { exercise } = checks;
  const panel = (label: Words, value: unknown, other: unknown): Panel => ({
    label,
    text: asCode(value),
    picture: drawn(() =>
      exercise.drawResult
        ? exercise.drawResult(value, other, ...args)
        : usualPicture(exercise, value, other),
    ),
  });
  const given = givenPanels(checks, args);
  if (yours?.right) return [...given, panel(YOURS, yours.value, yours.value)];

  // Among many right answers, differing from one of them means nothing, unless a lesson says so.
  const compares = !exercise.accepts || !!exercise.drawResult;
  const model = panel(exercise.accepts ? ONE_RIGHT : EXPECTED, expected, expected);
  if (!yours) return [...given, model];
  return [...given, model, panel(YOURS, yours.value, compares ? expected : yours.value)];
}
