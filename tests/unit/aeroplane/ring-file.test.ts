import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  CLASSIC_LINES,
  readRingFile,
  writeRingFile,
} from '#games/aeroplane/coordinates/ring-file.ts';
import { game, type State } from '#games/aeroplane/game.ts';
import { fresh } from './support.ts';

const clean = CLASSIC_LINES.join('\n');
const pairs = (join: (x: string, y: string) => string): string =>
  CLASSIC_LINES.flatMap((x, at) => (at % 2 ? [] : join(x, CLASSIC_LINES[at + 1]))).join('\n');
const commaPairs = pairs((x, y) => `${x},${y}`);
const yFirst = pairs((x, y) => `${y},${x}`);
const fullWidth = (text: string): string =>
  text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));
const withLine = (file: string, line: number, text: string): string =>
  file
    .split('\n')
    .map((old, index) => (index + 1 === line ? text : old))
    .join('\n');

describe('reading RingXY.txt', () => {
  it.each(
    Object.entries({
      'a byte-order mark': `\ufeff${clean}`,
      CRLF: clean.replaceAll('\n', '\r\n'),
      CR: clean.replaceAll('\n', '\r'),
      'blank lines': `\n\n${clean.replaceAll('\n', '\n \n')}\n\n\x1a`,
      'stray spaces': clean.replaceAll('\n', ' \t\n\u3000\u00a0'),
      'a title': `飞行棋 52 格坐标\n${clean}`,
      'full-width digits': fullWidth(clean),
      'Chinese full stops': clean.replaceAll('.', '。'),
      'x,y pairs': `x,y\n${commaPairs}`,
      'full-width pairs': fullWidth(commaPairs),
      'y,x pairs': `y,x\n${yFirst}`,
      'a Chinese heading with y first': `Y坐标,X坐标\n${yFirst}`,
      'named axes with y first': `飞行棋\n纵坐标，横坐标\n${yFirst}`,
      'a heading in code style': `posY\tpos_x\n${yFirst.replaceAll(',', '\t')}`,
      'a title that mentions x and y': `The x and y of each square\n${clean}`,
      'such a title over pairs': `Ring, x, y\n${commaPairs}`,
      'a column of remarks': `x,y,Remarks\n${pairs((x, y) => `${x},${y},"checked, twice"`)}`,
      'remarks that are left out': `x,y,Remarks\n${withLine(commaPairs, 2, '2.5,5,ok')}`,
      'numbered rows with y first': `No.;Y;X\n${pairs((x, y) => `30;${y};${x}`).replaceAll('.', ',')}`,
      'an empty first column': `,x,y\n${pairs((x, y) => `,${x},${y}`)}`,
      'spaced pairs': pairs((x, y) => `${x}, ${y}`),
      'tab pairs': pairs((x, y) => `${x}\t${y}\t`),
      'quoted pairs': pairs((x, y) => `"${x}","${y}",`),
      'decimal commas between semicolons': pairs((x, y) => `${x};${y}`).replaceAll('.', ','),
      'decimal commas in quotes': pairs((x, y) => `"${x}","${y}"`).replaceAll('.', ','),
    }),
  )('is not put off by %s', (_, file) => {
    expect(readRingFile(file)).toEqual({ ok: true, lines: CLASSIC_LINES });
  });

  it('takes 2,5 for a pair in a file of pairs', () => {
    const lines = ['2', '5', ...CLASSIC_LINES.slice(2)];
    expect(readRingFile(withLine(commaPairs, 1, '2,5'))).toEqual({ ok: true, lines });
  });

  it.each([
    [withLine(clean, 7, 'four'), 7, 'is not a number'],
    [`Title\n\n${withLine(clean, 7, '0x10')}`, 9, 'is not a number'],
    [`x,y\n${withLine(commaPairs, 1, 'n/a,5.5')}`, 2, 'is not a number'],
    [withLine(clean, 3, '2,5'), 3, 'separator or a decimal mark'],
    [clean.replaceAll('.', ','), 1, 'separator or a decimal mark'],
    [commaPairs.replaceAll('.', ','), 1, 'separator or a decimal mark'],
    [withLine(commaPairs, 4, '4.5,5.5,1'), 4, 'has 3 numbers'],
    [withLine(commaPairs, 4, '4.5'), 4, 'x without its y'],
    [withLine(clean, 10, '170'), 10, 'off the board'],
    [withLine(clean, 10, '-1'), 10, 'off the board'],
    [`${clean}\n3`, 105, 'past the 104th'],
    [CLASSIC_LINES.slice(2).join('\n'), 102, 'at number 102'],
    [withLine(clean, 1, 'l.5'), 1, 'taken for a title'],
    [`Ring\n${pairs((x, y) => `${x},${y},checked`)}`, 2, 'words after its numbers'],
    [`Ring\n${pairs((x, y) => `(${x} cm ${y} cm)`.replaceAll('.5', ''))}`, 2, 'is not a number'],
    [`x,y,note\n${pairs((x, y) => `${x},${y},ok`).replaceAll('.', ',')}`, 2, 'more columns'],
    [`x,y,note\n${withLine(commaPairs, 3, ',5,ok')}`, 4, 'is not a number'],
    [`y down, x across\n${clean}`, 1, 'names y before x'],
    [`x,y,note\n${withLine(commaPairs, 1, 'n/a,5,ok')}`, 2, 'is not a number'],
    [
      `No.,x,y\n${withLine(
        pairs((x, y) => `1,${x},${y}`),
        3,
        '3,5.5',
      )}`,
      4,
      'is not a number',
    ],
    ['x,y', 1, 'no line of numbers'],
    ['1'.repeat(1_000_000), 1, 'is not a number'],
  ])('names the line that is wrong (%#)', (file, line, cause) => {
    expect(readRingFile(file)).toEqual({
      ok: false,
      problem: {
        en: expect.stringMatching(new RegExp(`[Ll]ine ${line}\\b.*${cause}`)),
        zh: expect.stringContaining(`第 ${line} 行`),
      },
    });
  });

  it('answers any damaged file with a board or a message', async () => {
    const junk = fc.oneof(
      fc.constantFrom(...',;.-e"\t\r\n 7，。５', '', '1e400', 'NaN', 'y,x\n'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const edits = fc.array(
      fc.tuple(fc.integer({ min: 0, max: clean.length }), fc.integer({ min: 0, max: 3 }), junk),
      { minLength: 1, maxLength: 3 },
    );
    const outcomes = new Set();
    const holds = fc.property(fc.constantFrom(clean, commaPairs), edits, (file, changes) => {
      for (const [at, cut, text] of changes) file = file.slice(0, at) + text + file.slice(at + cut);
      const read = readRingFile(file);
      outcomes.add(read.ok);
      if (read.ok) {
        expect(read.lines.filter((line) => +line >= 0 && +line <= 17)).toHaveLength(104);
        expect(readRingFile(writeRingFile(read.lines))).toEqual(read);
      } else {
        expect(read.problem.en).toMatch(/[Ll]ine \d+/);
        expect(read.problem.zh).toMatch(/第 \d+ 行/);
      }
    });
    await fc.assert(holds, { seed: 1, numRuns: 2000 });
    expect(outcomes.size).toBe(2);
  });

  it('says when the file is empty', () => {
    expect(readRingFile(' \n')).toMatchObject({
      problem: { en: expect.stringContaining('empty') },
    });
  });
});

describe('the board', () => {
  const load = (state: State, value: string): State =>
    game.update(state, { type: 'input', name: 'ring', value }, game.rules);
  const sceneOf = (state: State) => game.view(state, game.rules);
  const edited = load(fresh(), withLine(clean, 3, '7'));

  it('follows a file, and offers it back', () => {
    expect(sceneOf(edited).shapes).toContainEqual(
      expect.objectContaining({ kind: 'circle', x: 159, y: 115, radius: 10 }),
    );
    const file = sceneOf(edited).status.controls?.find((control) => control.kind === 'file');
    expect(load(fresh(), file!.value).ringLines).toEqual(edited.ringLines);
  });

  it('stays as it was after a bad file', () => {
    const scene = sceneOf(load(edited, withLine(clean, 5, 'x')));
    expect(scene.shapes).toEqual(sceneOf(edited).shapes);
    expect(scene.status.message?.en).toMatch(/^Line 5 .* The board has not changed\.$/);
  });

  it('says when x and y seem to be swapped', () => {
    expect(load(fresh(), yFirst).notice?.en).toContain('x and y swapped');
    expect(edited.notice?.en).not.toContain('swapped');
  });

  it('outlasts a reload', () => {
    const memory = game.remember!(edited);
    const { ringLines } = game.update(fresh(), { type: 'recall', memory }, game.rules);
    expect(ringLines).toEqual(edited.ringLines);
  });
});
