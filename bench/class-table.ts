import { MAIN } from '#common/exercise-id.ts';
import { builtExercises, freshPage, ms, type Bench, type BuiltExercise } from './tools.ts';

/** Every exercise answered, two in three rightly. One answer in `ownEvery` is like nobody else's. */
function handIn(
  exercises: BuiltExercise[],
  pupil: number,
  ownEvery: number,
): { name: string; mimeType: string; buffer: Buffer } {
  const records = exercises.map(({ id, solution, starter }, index) => {
    const passed = (pupil + index) % 3 !== 0;
    const own = (pupil + index) % ownEvery === 0 ? `const pupil${pupil} = ${pupil};\n` : '';
    const code = own + (passed ? solution : starter);
    return [
      id,
      {
        draft: code,
        passedCode: passed ? code : undefined,
        sawSolution: false,
        history: [{ code, passed, at: 1 }],
      },
    ];
  });
  const file = {
    format: 'tiny-game-lab-work',
    version: 1,
    name: `Pupil ${pupil}`,
    lessons: Object.fromEntries(records),
  };
  return {
    name: `${pupil}.json`,
    mimeType: 'text/plain',
    buffer: Buffer.from(JSON.stringify(file)),
  };
}

function watch(): Promise<{ time: number; longest: number }> {
  return new Promise((done) => {
    let [began, longest] = [Infinity, 0];
    document.addEventListener('change', () => (began = performance.now()), true);
    new PerformanceObserver((tasks) => {
      for (const task of tasks.getEntries()) {
        if (task.startTime > began) longest = Math.max(longest, task.duration);
      }
    }).observe({ type: 'longtask' });
    setInterval(
      () =>
        document.querySelector('[data-finished]') &&
        done({ time: performance.now() - began, longest }),
      100,
    );
  });
}

export async function classTable({ browser, site }: Bench): Promise<string[]> {
  const all = builtExercises();
  const main = all.filter(({ slug }) => slug === MAIN);
  const classes = [
    { count: 40, exercises: main, ownEvery: 1 },
    { count: 40, exercises: all, ownEvery: 1 },
    { count: 400, exercises: all, ownEvery: 20 },
  ];
  const lines = [];
  for (const { count, exercises, ownEvery } of classes) {
    const page = await freshPage(browser);
    await page.goto(`${site}/en/class/`);
    const watched = page.evaluate(watch);
    await page.setInputFiles(
      'input[type=file]',
      Array.from({ length: count }, (_, pupil) => handIn(exercises, pupil, ownEvery)),
    );
    const { time, longest } = await watched;
    lines.push(
      `${count} files of ${exercises.length} answers, 1 in ${ownEvery} like no other: ${(time / 1000).toFixed(1)} s; longest task ${longest ? ms(longest) : 'under 50 ms'}`,
    );
    await page.close();
  }
  return lines;
}
