import { Key } from 'selenium-webdriver';

/** @typedef {import('./visitor.js').Visitor} Visitor */

const LESSON = 'blocks/rotate/?editor=light';
const ANSWER = 'const rotate = (p: Grid) => [2, 1, 0].map((c) => p.map((r) => r[c]));';
const GAME = "let n = 0; const onKey = () => n++; const draw = () => text('n=' + n, 99, 99);";
const CANVAS = 'document.querySelector(".game canvas")';
const HAS_ANSWER = 'document.querySelector("[data-editor]").value.includes("[2, 1, 0]")';

/** @param {Visitor} visitor */
export async function walkLesson(visitor) {
  await visitor.open(LESSON);
  await visitor.find('[data-status="ready"]');
  await visitor.click('tgl-figure[data-live] .figure-controls button');

  await visitor.click('.game-stage');
  await visitor.type(Key.ARROW_UP + ' ');
  await visitor.waitFor('document.querySelector(".game-counters dd").textContent === "12"');

  await visitor.run('function rotate(p) { while (true) {} }');
  await visitor.find('[data-runs="1"][data-status="failed"] [data-problem="endless-loop"]');
  await visitor.run('const rotate = (p) => p[3][0];');
  await visitor.find('[data-runs="2"][data-status="failed"] [data-problem="past-end"]');
  await visitor.run(ANSWER);
  await visitor.find('[data-runs="3"][data-status="passed"] .game-stage:focus');
  await visitor.read(`window.before = ${CANVAS}.toDataURL()`);
  await visitor.type(Key.ARROW_UP);
  await visitor.waitFor(`${CANVAS}.toDataURL() !== window.before`);
  await visitor.photograph('lesson');

  await visitor.open('blocks/rotate/?present');
  await visitor.find('html[data-slide="1"]');
  await visitor.type(Key.PAGE_DOWN);
  await visitor.find('html[data-slide="2"]');
}

/** @param {Visitor} visitor */
export async function walkStudio(visitor) {
  /** @param {string} text */
  const says = (text) => visitor.find(`.game canvas[aria-label*="${text}"]`);
  await visitor.open('studio/?editor=light');
  await visitor.find('[data-status="ready"]');
  await visitor.run('circel(1, 2, 3);');
  await visitor.find('[data-status="failed"] [data-problem]');
  await visitor.run(GAME);
  await visitor.find('[data-status="playing"] .game-stage:focus');
  await visitor.type('a');
  await says('n=1');
  await visitor.read('document.querySelector("[data-timeline]").focus()');
  await visitor.type(Key.HOME);
  await says('n=0');
  await visitor.photograph('studio');

  await visitor.click('[data-action="share"]');
  const link = await visitor.find('dialog[open] [readonly]').getAttribute('value');
  await visitor.open('');
  await visitor.driver.get(String(link));
  await visitor.click('[data-status="ready"] [data-action="start"]');
  await says('n=0');
}

/** @param {Visitor} visitor */
async function join(visitor) {
  await visitor.open('join/');
  await visitor.find('.live-form input[name="name"]').sendKeys('A');
  await visitor.find('[name="pin"]').sendKeys('1234', Key.ENTER);
}

/**
 * The work so far goes to the class, leaves with Next pupil, and comes back on joining again.
 * @param {Visitor} visitor
 */
export async function walkClass(visitor) {
  const saved = () => visitor.find('.live-sync[data-state="saved"]');
  await join(visitor);
  await visitor.click('dialog[open] [data-action="mine"]');
  await saved();
  await visitor.photograph('class');
  await visitor.open(LESSON);
  await visitor.waitFor(HAS_ANSWER);

  await visitor.open('my-work/');
  await saved();
  await visitor.click('[data-action="next-pupil"]');
  await visitor.click('dialog[open] [data-action="clear"]');
  await visitor.waitFor('!localStorage["tgl:lesson:blocks/rotate"]');
  await visitor.driver.navigate().back();
  await visitor.waitFor(`document.querySelector('[data-status="ready"]') && !${HAS_ANSWER}`);

  await join(visitor);
  await saved();
  await visitor.open(LESSON);
  await visitor.waitFor(HAS_ANSWER);
}
