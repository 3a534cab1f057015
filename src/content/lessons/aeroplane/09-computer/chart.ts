import type { Words } from '#common/words.ts';
import { line, rect, text } from '#games/engine/draw.ts';
import type { Picture } from '#games/engine/scene.ts';
import { PASS_MARK } from './tournament.ts';

const across = (percent: number): number => 6 + percent * 3.6;

/** A bar for each player's share of wins, against pure luck and the pass mark. */
export function winChart(bars: { name: Words; percent: number }[], mark = PASS_MARK): Picture {
  const bottom = 8 + bars.length * 50;
  const rows = bars.flatMap(({ name, percent }, index) => {
    const y = 26 + index * 50;
    const track = { x: across(0), y, width: across(100) - across(0), height: 24 };
    const fill = percent >= mark ? 'green' : 'orange';
    return [
      text(name, { x: across(0), y: y - 11 }, { size: 15, align: 'left' }),
      rect(track, { fill: 'shade', radius: 7 }),
      rect(
        { ...track, width: across(percent) - across(0) },
        { fill, radius: 7, id: `bar-${index}` },
      ),
      line(
        [y, y + 24].map((at) => ({ x: across(25), y: at })),
        { stroke: 'ink', dash: 3 },
      ),
      line(
        [y, y + 24].map((at) => ({ x: across(mark), y: at })),
        { stroke: 'ink', lineWidth: 2 },
      ),
      text(
        `${Math.floor(percent)}%`,
        { x: across(99), y: y - 11 },
        { size: 17, bold: true, align: 'right' },
      ),
    ];
  });
  const luck = { en: 'luck 25%', zh: '纯运气 25%' };
  const pass = { en: `${mark}% to pass`, zh: `${mark}% 过关` };
  const key = [
    text(luck, { x: across(27), y: bottom + 6 }, { size: 14, fill: 'muted', align: 'right' }),
    text(pass, { x: across(mark - 2), y: bottom + 6 }, { size: 14, bold: true, align: 'left' }),
  ];
  return { width: 372, height: bottom + 18, shapes: [...rows, ...key] };
}
