import { expect, it } from 'vitest';
import { unpackLink } from '#storage/link.ts';
import { parseWorkFile } from '#storage/work-file.ts';
import { freshBrowser, type openPage } from './browser.ts';
import { sample } from './samples.ts';

const SCORE = `function score(cleared: number): number {
  // 一行 5 分，两行 12 分
  return [0, 5, 12][cleared] ?? cleared * 10;
}
`;

function expectSampleWork(page: Awaited<ReturnType<typeof openPage>>): void {
  expect(page.openExerciseWork('blocks/score').read()).toMatchObject({
    draft: SCORE,
    passedCode: SCORE,
    history: [{ code: SCORE, passed: true, at: Date.UTC(2026, 8, 14, 8, 4) }, { passed: false }],
    spares: [{ code: '// spare\n' }],
  });
  expect(['blocks/score', 'snake/colours', 'blocks/rotate'].map(page.progressOf)).toEqual([
    'passed',
    'passed-with-solution',
    'tried',
  ]);
  expect(page.gatherWork()).toMatchObject({
    name: '示例 Sample',
    place: 'blocks/rotate',
    memories: { blocks: '120' },
    ownRules: { blocks: { score: 'const score = () => 1000;\n' } },
    setAside: [{ key: 'lesson:puzzle/win', text: '{"version":1,"dra' }],
  });
}

it('opens version 1 of the browser’s storage', async () => {
  const { page } = await freshBrowser(JSON.parse(sample('browser-storage-v1.json')));
  expectSampleWork(page);
  expect(page.readSetting('theme')).toBe('dark');
});

it('opens version 1 of the work file, and what it then saves', async () => {
  let text = sample('work-file-v1.json');
  for (let week = 0; week < 2; week++) {
    const { page } = await freshBrowser();
    const reading = parseWorkFile(text);
    expect(reading.ok && page.restoreWork(reading.work)).toEqual([]);
    expectSampleWork(page);
    text = page.currentWorkText().text;
  }
});

it('opens version 2 of the work file, with its game', async () => {
  let text = sample('work-file-v2.json');
  for (let week = 0; week < 2; week++) {
    const { page } = await freshBrowser();
    const reading = parseWorkFile(text);
    expect(reading.ok && page.restoreWork(reading.work)).toEqual([]);
    expectSampleWork(page);
    expect(page.readGame('k3x9a7')).toEqual({
      title: '乒乓 Pong',
      draft: "rect(0, 0, 9, 9, 'red');\n",
      editedAt: 1_800_000_000_000,
      history: [{ code: 'rect(0, 0);\n', passed: false, at: 1_799_999_990_000 }],
      spares: [{ code: '// spare\n', at: 1_799_999_980_000 }],
      picture: expect.stringMatching(/^data:image\/png/),
      saved: { best: '12' },
    });
    text = page.currentWorkText().text;
  }
});

it('opens version 1 of a link', () => {
  expect(unpackLink(sample('link-v1.txt'))).toEqual({
    ok: true,
    shared: { code: SCORE, seed: 4_000_000_000, from: '示例 Sample' },
  });
});
