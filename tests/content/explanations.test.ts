import { expect, test } from 'vitest';
import { findExercise, functionExercises } from '#build/catalogue.ts';
import { briefOf, exerciseCode } from '#build/exercise-code.ts';
import { parametersOf } from '#build/parameter-shapes.ts';
import { exerciseWorker } from '#build/worker-bundle.ts';
import { expectProblem } from '../unit/compiler/expect-problem.ts';
import { check } from './support/workers.ts';

async function checked(id: string, source: string) {
  const folder = findExercise(id);
  return check(await exerciseWorker(folder), exerciseCode(folder, 'en').task, source);
}

/** The first of the lines is line 2. */
const within =
  (heading: string) =>
  (...lines: string[]) =>
    `function ${heading} {\n${lines.join('\n')}\n}\n`;

const grade = within('grade(mark: number)');
const bmiBand = within('bmiBand(kg: number, m: number)');
const shuffle = within('shuffle(tiles: number[], random: () => number)');
const nextHead = within('nextHead({ row, col }: Cell, way: Direction)');
const rotate = within('rotate(piece: Grid)');
const filledCells = within('filledCells(piece: Grid)');

const GRADES =
  "return mark >= 90 ? 'excellent' : mark >= 80 ? 'good' : mark >= 70 ? 'fair' : mark >= 60 ? 'pass' : 'fail';";
const EACH_CELL = 'for (const r of piece.keys()) for (const c of piece.keys())';
const COLLECT = `${EACH_CELL} if (piece[r][c]) found.push({ row: r, col: c });`;

// prettier-ignore
const ANSWERS: [exercise: string, kind: string, line: number | undefined, says: string, source: string][] = [
  ['snake/bmi', 'chained-comparison', 3, '`18.5 <= b && b < 24`', bmiBand('const b = kg / m / m;', "if (18.5 <= b < 24) return 'normal';", "return 'obese';")],
  ['snake/four-ways', 'assignment-in-condition', 2, '`===`', nextHead("if (way = 'up') row--;", 'return { row, col };')],
  ['snake/four-ways', 'backwards-operator', 2, '`+=`', nextHead("if (way === 'down') row =+ 1;", 'return { row, col };')],
  ['snake/keys', 'half-a-comparison', 1, "`key === 'W'`", "const steer = (key, now) => (key === 'w' || 'W' ? 'up' : now);"],
  ['snake/wrap', 'misspelt-name', 1, '`col`', 'const wrap = (at, rows, cols) => ({ row: at.row, col: at.coll >= cols ? 0 : at.col });'],
  ['snake/else-if', 'condition-as-case', 2, '`mark >= 60`', grade('switch (mark) {', "case mark >= 60: return 'pass';", "default: return 'fail';", '}')],
  ['snake/else-if', 'always-true', 2, '`&&`', grade("if (mark >= 70 || mark < 80) return 'fair';", GRADES)],
  ['snake/else-if', 'parameter-outside', 4, 'delete this call', `${grade(GRADES)}grade(mark);`],
  ['snake/else-if', 'function-twice', 4, 'line 1', `export ${grade("return 'fail';")}export ${grade(GRADES)}`],
  ['snake/else-if', 'pasted-prose', 1, 'lines 3 to 5', `当然，请看：\n\`\`\`ts\n${grade(GRADES)}\`\`\`\n加油！`],
  ['snake/else-if', 'return-in-for-each', 2, '`for` loop', grade("[60].forEach((cut) => { if (mark >= cut) return 'pass'; });", "return 'fail';")],
  ['blocks/rotate', 'shared-rows', 2, 'same row', rotate('const out = Array(3).fill([]);', `${EACH_CELL} out[2 - c][r] = piece[r][c];`, 'return out;')],
  ['blocks/rotate', 'shared-rows', 2, 'same row', rotate('const out = new Array(3).fill(new Array());', `${EACH_CELL} out[2 - c].push(piece[r][c]);`, 'return out;')],
  ['blocks/rotate', 'carried-over', 1, '`out` is made only once', `const out = [[], [], []];\n${rotate(`${EACH_CELL} out[2 - c].push(piece[r][c]);`, 'return out;')}`],
  ['blocks/draw', 'carried-over', 2, '`found` is made only once', `const one = 1;\nconst found = [];\n${filledCells(COLLECT, 'return found;')}`],
  ['blocks/draw', 'carried-over', undefined, 'made only once', `const found = [];\nlet calls = 0;\n${filledCells('calls++;', COLLECT, 'return found;')}`],
  ['blocks/draw', 'fields-without-braces', 3, 'braces', filledCells('const found = [];', `${EACH_CELL} found.push(row: r, col: c);`)],
  ['puzzle/win', 'comparing-arrays', 1, 'one item at a time', 'const isSolved = (tiles) => tiles === [1, 2, 3, 4, 5, 6, 7, 8, 0];'],
  ['puzzle/shuffle', 'random-sort', 2, 'not a fair shuffle', shuffle('return tiles.slice().sort(() => 0.5 - random());')],
  ['puzzle/shuffle', 'random-with-range', 3, '`Math.floor(random() * n)`', shuffle('for (let i = tiles.length - 1; i > 0; i--) {', 'const j = random(0, i);', '[tiles[i], tiles[j]] = [tiles[j], tiles[i]];', '}', 'return tiles;')],
];

test.for(ANSWERS)('%s names %s on line %s, and says nothing else', async (answer) => {
  const [id, kind, line, says, source] = answer;
  const { problem, verdict } = await checked(id, source);
  expectProblem(problem, [kind, line, says]);
  expect(verdict?.report.message).toBeUndefined();
});

test.for([
  [
    'is set afresh',
    `let found;\n${filledCells('found = [];', COLLECT, 'return found.slice(0, 3);')}`,
  ],
  [
    'only counts',
    `let calls = 0;\n${filledCells('const found = [];', COLLECT, 'return ++calls > 0 && found.length > 3 ? [] : found;')}`,
  ],
])('an outer variable that %s is not blamed for a wrong answer', async ([, source]) => {
  const { status, problem } = await checked('blocks/draw', source);
  expect({ status, problem }).toEqual({ status: 'failed', problem: undefined });
});

// The explainer sees only the names, and takes a small first letter to mean a function.
test('a given value that is not a function is named in capitals', () => {
  const given = functionExercises()
    .flatMap((folder) => briefOf(folder).imports)
    .filter(({ isType, name }) => !isType && /^[a-z]/.test(name));
  expect(given.length).toBeGreaterThan(5);
  expect(given.filter((each) => !parametersOf(each))).toEqual([]);
});
