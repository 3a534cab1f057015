import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { lessonsIn, nextFolder } from '../../../scripts/lesson-folders.js';
import { runIn, unpackSource } from '../support/checkout.ts';

const TEXT = `${nextFolder('puzzle', 'trial')}/zh.mdx`;
let project: string;

test.describe.configure({ mode: 'serial', timeout: 600_000 });
test.beforeAll(() => void (project = unpackSource()));
test.afterAll(() => rmSync(project, { recursive: true }));

test('a scaffolded lesson and exercise pass their tests', () => {
  for (const command of [
    'new-lesson puzzle/trial',
    'new-lesson puzzle/trial/extra',
    'test:lesson puzzle/trial',
  ]) {
    const { status, output } = runIn(project, `npm run ${command}`);
    expect(status, output).toBe(0);
  }
});

for (const [fault, before, after, named] of [
  ['link', '(puzzle/board)', '(puzzle/bored)', 'puzzle/bored'],
  ['front matter', 'minutes: 20', 'minutes: 90', 'teacher.minutes'],
]) {
  test(`test:lesson names a fault in its ${fault}`, () => {
    const text = readFileSync(join(project, TEXT), 'utf8');
    writeFileSync(join(project, TEXT), text.replace(before, after));
    const { status, output } = runIn(project, 'npm run test:lesson puzzle/trial');
    writeFileSync(join(project, TEXT), text);
    expect([status, output]).toEqual([1, expect.stringContaining(named)]);
  });
}

test('both commands refuse a bad name, and say why', () => {
  const taken = lessonsIn('snake')[0].id;
  for (const [command, why] of [
    ['new-lesson', 'Usage'],
    ['new-lesson snake/../Up', 'Usage'],
    ['new-lesson chess/board', 'There is no course "chess"'],
    [`new-lesson ${taken}`, 'is there already'],
    [`new-lesson ${taken}/main`, 'Choose another name'],
    ['new-lesson snake/nowhere/extra', 'There is no lesson snake/nowhere'],
    ['test:lesson snake/nowhere', 'Name one of these lessons'],
  ]) {
    expect(runIn(project, `npm run ${command}`), command).toEqual({
      status: 1,
      output: expect.stringContaining(why),
    });
  }
});
