import type { Words } from '#common/words.ts';
import { line, rect, text } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { defineFigure, type Figure } from './figure.ts';

/** One thing that sets a program going. */
export interface Trigger {
  when: Words;
  /** Function names, each two spaces further in than its caller. A star marks a taught rule. */
  calls: string[];
}

const ROW = 27;
const INDENT = 17;
const LETTER = 9.8;

const depthOf = (call: string): number => call.search(/\S/);

function drawCall(call: string, index: number, calls: string[]): Shape[] {
  const name = call.trim().replace('*', '★ ');
  const isTaught = call.includes('*');
  const [x, y] = [8 + depthOf(call) * INDENT, 15 + index * ROW];
  const caller = calls
    .slice(0, index)
    .map(depthOf)
    .lastIndexOf(depthOf(call) - 2);
  const stem = x - INDENT * 1.4;
  const branch = [
    { x: stem, y: 27 + caller * ROW },
    { x: stem, y },
    { x, y },
  ];
  const box = { x, y: y - 12, width: name.length * LETTER + 22, height: 24 };
  return [
    ...(caller < 0 ? [] : [line(branch, { stroke: 'muted', lineWidth: 1.5 })]),
    rect(box, { fill: isTaught ? 'yellow' : 'shade', radius: 7 }),
    text(
      name,
      { x: x + 8, y },
      { size: 16, mono: true, align: 'left', fill: isTaught ? 'black' : 'ink' },
    ),
  ];
}

/** A figure of who calls whom in a whole program, for each thing that can happen to it. */
export function callMap(triggers: Trigger[]): Figure<number> {
  const height = Math.max(...triggers.map(({ calls }) => calls.length)) * ROW + 4;
  const options = triggers.map(({ when }) => when);
  return defineFigure({
    start: 0,
    view: (value) => ({
      width: 380,
      height,
      shapes: triggers[value].calls.flatMap(drawCall),
      controls: [
        { kind: 'choice', label: { en: 'When', zh: '时机' }, value, options, set: (to) => to },
      ],
      caption: {
        en: '★ marks a function from an earlier lesson.',
        zh: '带 ★ 的是前面几课写过的函数。',
      },
    }),
  });
}
